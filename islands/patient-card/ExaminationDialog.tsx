import { ArrowUpRight } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { Tabs } from "../../components/Tabs.tsx";
import type { PatientSample } from "../../contract/api/patients.ts";
import { Conflicts, useDraftFields, useWhyNotSave } from "../shared/DraftFields.tsx";
import { useAction } from "../shared/use_action.ts";
import { useDialogDraft } from "../shared/use_dialog_draft.ts";
import { useQuery } from "../shared/use_query.ts";
import { sampleAddress } from "./sample_address.ts";

export default function ExaminationDialog(
  { opened, onClose }: { opened: PatientSample; onClose: () => void },
): VNode {
  const latest = useQuery("GET /examination", { sampleId: opened.sampleId });
  const sample: PatientSample = { ...opened, ...latest.data?.sample };
  const { sampleId, version } = sample;
  const { draft, close } = useDialogDraft(sample, onClose);
  const label = (field: keyof PatientSample): string => field === "sampleName" ? "SampleID" : "Description";
  const { text } = useDraftFields(draft, (field) => ({ label: label(field) }));
  const { run, busy } = useAction();
  const whyNot = useWhyNotSave(draft) || (!draft.values.sampleName?.trim() && "A sample needs its SampleID.");

  async function save(): Promise<void> {
    if (whyNot || busy) return;
    if (!draft.dirty || await run("PUT /examination", { ...draft.changes, sampleId, version })) onClose();
  }

  return (
    <Dialog
      title={`Examination ID: ${sampleId}`}
      subtitle={sample.projectName}
      onClose={close}
      onSubmit={save}
      footer={
        <>
          <a class="button" href={sampleAddress(sample)}>
            <ArrowUpRight size={15} />Open the sample
          </a>
          <span class="push" />
          <Button onClick={close}>Cancel</Button>
          <Button type="submit" variant="primary" whyNot={whyNot} busy={busy}>Update</Button>
        </>
      }
    >
      <Tabs
        label="Examination"
        tabs={[{ key: "only", label: "Examination" }]}
        value="only"
        onChange={() => {}}
      />
      <Conflicts draft={draft} label={label} />
      {text("sampleName")}
      {text("description", { rows: 3 })}
    </Dialog>
  );
}
