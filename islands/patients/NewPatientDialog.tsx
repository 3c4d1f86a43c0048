import type { VNode } from "preact";
import { FormDialog } from "../../components/FormDialog.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { PatientCard } from "../../contract/api/patients.ts";
import { CARD_LABELS, patientName } from "../../contract/patients.ts";
import { useDraftFields } from "../shared/DraftFields.tsx";
import { useAction } from "../shared/use_action.ts";
import { useDialogDraft } from "../shared/use_dialog_draft.ts";
import { useQuery } from "../shared/use_query.ts";
import { GENDER_OPTIONS } from "./patient_columns.tsx";

type Identity = Pick<PatientCard, "surname" | "name" | "pid" | "birthDate" | "gender">;

export const NOBODY: Identity = { surname: null, name: null, pid: null, birthDate: null, gender: null };

interface Props {
  onCreated: (patientId: number) => void;
  onClose: () => void;
}

export default function NewPatientDialog({ onCreated, onClose }: Props): VNode {
  const { draft, close } = useDialogDraft(NOBODY, onClose);
  const { text, date, choice } = useDraftFields(draft, (field) => ({ label: CARD_LABELS[field] }));
  const { run, busy } = useAction();
  const whyNot = !draft.dirty && "Fill in something to know the patient by.";

  async function add(): Promise<void> {
    const added = await run("POST /patient_card", { patientCard: draft.changes });
    if (!added) return;
    onClose();
    onCreated(added.patientCard.patientId);
  }

  return (
    <FormDialog
      title="Add patient"
      onClose={close}
      onSubmit={add}
      submit="Add patient"
      whyNot={whyNot}
      busy={busy}
    >
      <div class="form-grid">
        {text("surname")}
        {text("name")}
        {text("pid")}
        {date("birthDate")}
        {choice("gender", GENDER_OPTIONS)}
      </div>
      {!busy && <Namesakes {...draft.values} />}
    </FormDialog>
  );
}

/** A second card would make one person count twice in the in-house frequencies. */
function Namesakes({ surname, name, pid }: Identity): VNode | null {
  const { date } = useFormat();
  const search = pid && pid.length > 5 ? pid : surname && name && `${surname} ${name}`;
  const { data, stale } = useQuery("GET /patients", search ? { search, pageSize: 3 } : null, { delay: 250 });
  if (!data?.total || stale) return null;
  return (
    <Notice tone="warning">
      This person may have a card already:{" "}
      {data.patients.map((one) => `${patientName(one)} (ID ${one.patientId}, born ${date(one.birthDate)})`)
        .join("; ")}
    </Notice>
  );
}
