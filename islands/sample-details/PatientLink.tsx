import { Link, Unlink, UserRound } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useFormat, useWhyNotRole } from "../../components/viewer.ts";
import type { SampleDetails } from "../../contract/api/sample_details.ts";
import { compareWithCard, PERSONAL_FIELDS } from "../../contract/compare_with_card.ts";
import { patientName } from "../../contract/patients.ts";
import { ROLE } from "../../contract/roles.ts";
import { type DetailField, detailLabel } from "../../contract/sample_details.ts";
import type { Draft } from "../shared/draft.ts";
import { useQuery } from "../shared/use_query.ts";

/** The link is saved with the rest of the form. */
export function PatientLink(
  { draft, onChoose }: { draft: Draft<SampleDetails>; onChoose: () => void },
): VNode {
  const { values, saved, set } = draft;
  const { patientId } = values;
  const { date } = useFormat();
  const whyNot = useWhyNotRole(ROLE.analyst);
  const { data, stale, error } = useQuery("GET /patient_card", patientId ? { patientId } : null);
  const card = stale ? undefined : data?.patientCard;
  const { fill, differing } = card ? compareWithCard(values, card) : { fill: {}, differing: [] };
  const fillable = Object.keys(fill) as DetailField[];
  const names = (fields: DetailField[]): string =>
    fields.map((field) => detailLabel(field, saved.analysisType)).join(", ");
  const leftBehind = saved.patientId && !patientId && PERSONAL_FIELDS.some((field) => values[field]);
  const clear = (): void => set(Object.fromEntries(PERSONAL_FIELDS.map((field) => [field, null])));

  return (
    <>
      <div class="patient-link row">
        <UserRound size={15} class="faint" />
        {patientId
          ? (
            <a href={`/pro/patients?patient=${patientId}`}>
              {card ? patientName(card) : `Patient ${patientId}`}
            </a>
          )
          : <span class="soft">Not linked to a patient</span>}
        <span class="truncate faint">
          {[
            card?.birthDate && date(card.birthDate),
            card?.pid,
            patientId !== saved.patientId && "not saved yet",
          ]
            .filter(Boolean).join(" · ")}
        </span>
        <span class="push" />
        {patientId
          ? (
            <Button small icon={Unlink} whyNot={whyNot} onClick={() => set({ patientId: null })}>
              Unlink
            </Button>
          )
          : <Button small icon={Link} whyNot={whyNot} onClick={onChoose}>Link to a patient</Button>}
      </div>
      {error && <Notice tone="danger">{error}</Notice>}
      {differing.length > 0 && (
        <Notice tone="warning">
          The patient's card differs from this sample in:{" "}
          {names(differing)}. Check that it is the same person.
        </Notice>
      )}
      {fillable.length > 0 && !whyNot && (
        <Notice actions={<Button small onClick={() => set(fill)}>Fill from the card</Button>}>
          The card can fill these empty fields: {names(fillable)}.
        </Notice>
      )}
      {leftBehind && (
        <Notice actions={<Button small onClick={clear}>Clear them</Button>}>
          The personal fields stay on the sample, and deleting the patient will no longer erase them.
        </Notice>
      )}
    </>
  );
}
