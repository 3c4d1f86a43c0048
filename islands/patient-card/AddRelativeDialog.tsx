import type { VNode } from "preact";
import { useState } from "react";
import { Field, Select } from "../../components/fields.tsx";
import { FormDialog } from "../../components/FormDialog.tsx";
import { Tabs } from "../../components/Tabs.tsx";
import type { Patient } from "../../contract/api/patients.ts";
import type { Relative } from "../../contract/api/relations.ts";
import { type NewRelation, partnerIds } from "../../contract/family.ts";
import { CARD_LABELS, patientName } from "../../contract/patients.ts";
import { NOBODY } from "../patients/NewPatientDialog.tsx";
import { GENDER_OPTIONS } from "../patients/patient_columns.tsx";
import { PatientPicker } from "../patients/PatientPicker.tsx";
import { useDraftFields } from "../shared/DraftFields.tsx";
import { useAction } from "../shared/use_action.ts";
import { useDialogDraft } from "../shared/use_dialog_draft.ts";

const SOURCES = [{ key: "new", label: "New person" }, { key: "known", label: "Existing patient" }] as const;

interface Props {
  patient: Relative;
  family: Relative[];
  relation: NewRelation;
  onClose: () => void;
}

export default function AddRelativeDialog({ patient, family, relation, onClose }: Props): VNode {
  const { patientId } = patient;
  const [source, setSource] = useState<"new" | "known">("new");
  const [known, setKnown] = useState<Patient>();
  const [otherParentId, setOtherParentId] = useState<number | null>(null);
  const { draft, close } = useDialogDraft(NOBODY, onClose);
  const { text, date, choice } = useDraftFields(draft, (field) => ({ label: CARD_LABELS[field] }));
  const { run, busy } = useAction();
  const partners = family.filter((member) => partnerIds(family, patientId).includes(member.patientId));
  const whyNot = source === "known" && !known && "Choose a patient.";

  async function add(): Promise<void> {
    const relative = source === "new" ? { newRelative: draft.changes } : { relativeId: known?.patientId };

    if (await run("POST /patient_relation", { patientId, relation, otherParentId, ...relative })) onClose();
  }

  return (
    <FormDialog
      title={`Add a ${relation} of ${patientName(patient)}`}
      size="medium"
      onClose={close}
      onSubmit={add}
      submit={`Add ${relation}`}
      whyNot={whyNot}
      busy={busy}
      aside={source === "known" && known && <span class="truncate soft">Chosen: {patientName(known)}</span>}
    >
      <Tabs label="Relative" tabs={SOURCES} value={source} onChange={setSource} />
      {source === "known"
        ? <PatientPicker chosenId={known?.patientId} onPick={setKnown} />
        : (
          <div class="form-grid">
            {text("surname")}
            {text("name")}
            {date("birthDate")}
            {(relation === "sibling" || relation === "child") && choice("gender", GENDER_OPTIONS)}
          </div>
        )}
      {relation === "child" && (
        <Field
          label="Other parent"
          hint="A new partner is added on the child's card, as its mother or father."
        >
          <Select
            value={otherParentId}
            onChange={setOtherParentId}
            options={[
              { value: null, label: "Not recorded" },
              ...partners.map((partner) => ({ value: partner.patientId, label: patientName(partner) })),
            ]}
          />
        </Field>
      )}
    </FormDialog>
  );
}
