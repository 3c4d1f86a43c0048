import type { VNode } from "preact";
import { useContext } from "react";
import { Field, NumberInput } from "../../components/fields.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useFormat, ViewerContext } from "../../components/viewer.ts";
import type { PatientCard } from "../../contract/api/patients.ts";
import { parseCalendarDate, todayIn } from "../../contract/calendar_date.ts";
import { ageOn, bodyMassIndex, CARD_LABELS, type CardField } from "../../contract/patients.ts";
import { GENDER_OPTIONS } from "../patients/patient_columns.tsx";
import type { Draft } from "../shared/draft.ts";
import { type DraftFields, useDraftFields } from "../shared/DraftFields.tsx";
import { useQuery } from "../shared/use_query.ts";

interface Props {
  draft: Draft<PatientCard>;
}

const YES_NO = [{ value: true, label: "Yes" }, { value: false, label: "No" }];

function useCardFields(draft: Props["draft"]): DraftFields<PatientCard> {
  return useDraftFields(draft, (field) => ({ label: CARD_LABELS[field as CardField] }));
}

export function PersonalData({ draft }: Props): VNode {
  const { text, date, choice } = useCardFields(draft);
  const { timeZone } = useContext(ViewerContext).locale;
  const { data: lists, error } = useQuery("GET /patient_lists", {});
  const { values } = draft;
  const age = ageOn(todayIn(timeZone), {
    ...values,
    birthDate: parseCalendarDate(values.birthDate ?? "") ?? null,
  });
  return (
    <>
      {error && <Notice tone="danger">{error}</Notice>}
      <div class="form-grid" style={{ "--columns": 4 }}>
        {text("surname")}
        {text("name")}
        {text("title")}
        {text("pid")}
        {date("birthDate")}
        <Computed label="Age" value={useFormat().integer(age)} />
        {choice("gender", GENDER_OPTIONS)}
        {text("insurance")}
        {choice(
          "ethnicId",
          lists?.ethnicities.map((one) => ({ value: one.ethnicId, label: one.ethnic })) ?? [],
        )}
        {text("nationality")}
      </div>
      <h3 class="form-heading">Contact</h3>
      <div class="form-grid" style={{ "--columns": 4 }}>
        {text("street")}
        {text("city")}
        {text("zip")}
        {choice(
          "countryId",
          lists?.countries.map((one) => ({ value: one.countryId, label: one.country })) ?? [],
        )}
        {text("phone", { hint: "International format, as +420 123 456 789" })}
        {text("email")}
        {text("note", { rows: 3, wide: true })}
      </div>
    </>
  );
}

export function Descriptions({ draft }: Props): VNode {
  const { text } = useCardFields(draft);
  return <>{text("diagnose1", { rows: 7 })}{text("diagnose2", { rows: 7 })}</>;
}

export function PrivateNotes({ draft }: Props): VNode {
  return useCardFields(draft).text("privateNote", {
    rows: 14,
    hint: "Never printed on a report. Every member of this workspace who can open the card can read them.",
  });
}

export function ClinicalData({ draft }: Props): VNode {
  const { text, choice, disabled } = useCardFields(draft);
  const measure = (field: "height" | "weight", unit: string): VNode => (
    <Field label={CARD_LABELS[field]} note={unit}>
      <NumberInput
        value={draft.values[field]}
        onChange={(value) =>
          draft.set({ [field]: value })}
        disabled={disabled}
      />
    </Field>
  );
  return (
    <div class="form-grid" style={{ "--columns": 3 }}>
      {measure("height", "cm")}
      {measure("weight", "kg")}
      <Computed label="BMI" value={useFormat().decimal(bodyMassIndex(draft.values))} />
      {text("pressure", { hint: "In mmHg, as 120/80" })}
      {choice("smoker", YES_NO)}
      {choice("drinker", YES_NO)}
    </div>
  );
}

function Computed({ label, value }: { label: string; value: string }): VNode {
  return (
    <Field label={label} note="computed">
      <input class="input number computed" readOnly tabIndex={-1} value={value} />
    </Field>
  );
}
