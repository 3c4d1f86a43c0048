import type { VNode } from "preact";
import { FormDialog } from "../../components/FormDialog.tsx";
import { Notice } from "../../components/Notice.tsx";
import type { ExternalExamination } from "../../contract/api/external_examinations.ts";
import { Conflicts, useDraftFields, useWhyNotSave } from "../shared/DraftFields.tsx";
import { useAction } from "../shared/use_action.ts";
import { useDialogDraft } from "../shared/use_dialog_draft.ts";
import { useQuery } from "../shared/use_query.ts";

const LABELS = {
  examTypeId: "Type",
  sampleId: "Related NGS examination",
  externalId: "ExtID",
  started: "Started",
  doctor: "Doctor",
  doctorContact: "Doctor's contact",
  workspace: "Organisation",
  description: "Description",
};

type Form = Pick<ExternalExamination, keyof typeof LABELS>;

const BLANK = Object.fromEntries(Object.keys(LABELS).map((field) => [field, null])) as Form;

interface Props {
  patientId: number;
  /** Absent for a new one. */
  opened?: ExternalExamination;
  onSaved: (externalExaminationId: number) => void;
  onClose: () => void;
}

export default function ExternalDialog({ patientId, opened, onSaved, onClose }: Props): VNode {
  const latest = useQuery(
    "GET /examination_ext_detail",
    opened ? { externalExaminationId: opened.externalExaminationId } : null,
  );
  const examination = latest.data?.externalExamination ?? opened;
  const { externalExaminationId, version, examName, sampleName } = examination ?? {};
  const { draft, close } = useDialogDraft<Form>(examination ?? BLANK, onClose);
  const { text, date, choice } = useDraftFields(draft, (field) => ({ label: LABELS[field] }));
  const lists = useQuery("GET /patient_lists", {});
  const ngs = useQuery("POST /examinations_patient", { patientId });
  const { run, busy } = useAction();
  const whyNot = useWhyNotSave(draft) ||
    (!examination && Object.keys(draft.changes).length === 0 && "Fill in at least one field.");
  const error = lists.error ?? ngs.error;

  async function save(): Promise<void> {
    const data = { ...draft.changes, patientId, externalExaminationId, version };
    const saved = await run("POST /examination_ext_detail", { data });
    if (!saved) return;
    onSaved(saved.externalExamination.externalExaminationId);
    onClose();
  }

  return (
    <FormDialog
      title={examination ? `Ext. Examination ID: ${externalExaminationId}` : "Add New Ext. Examination"}
      size="medium"
      onClose={close}
      onSubmit={save}
      submit={examination ? "Update" : "Add"}
      whyNot={whyNot}
      busy={busy}
    >
      {error && <Notice tone="danger">{error}</Notice>}
      <Conflicts
        draft={draft}
        label={(field) => LABELS[field]}
        show={(field) => field === "examTypeId" ? examName : field === "sampleId" ? sampleName : undefined}
      />
      <div class="form-grid">
        {choice(
          "examTypeId",
          lists.data?.examTypes.map((one) => ({ value: one.examTypeId, label: one.examName })) ?? [],
        )}
        {choice(
          "sampleId",
          ngs.data?.samples.map((one) => ({ value: one.sampleId, label: one.sampleName })) ?? [],
        )}
        {text("externalId")}
        {date("started")}
        {text("doctor")}
        {text("doctorContact")}
        {text("workspace", { wide: true })}
        {text("description", { rows: 3, wide: true })}
      </div>
    </FormDialog>
  );
}
