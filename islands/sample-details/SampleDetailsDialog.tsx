import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { Notice } from "../../components/Notice.tsx";
import { SampleStatus } from "../../components/StatusBadge.tsx";
import { Tabs } from "../../components/Tabs.tsx";
import type { SampleDetails } from "../../contract/api/sample_details.ts";
import { GENDERS } from "../../contract/sample_details.ts";
import { STATUS } from "../../contract/statuses.ts";
import { ChoosePatientDialog } from "../patients/ChoosePatientDialog.tsx";
import { Conflicts, useWhyNotSave } from "../shared/DraftFields.tsx";
import { useAction } from "../shared/use_action.ts";
import { useDialogDraft } from "../shared/use_dialog_draft.ts";
import { useQuery } from "../shared/use_query.ts";
import { captionOf, DetailsForm } from "./DetailsForm.tsx";
import { PatientLink } from "./PatientLink.tsx";
import { SampleMarks } from "./SampleMarks.tsx";
import { SampleRecords } from "./SampleRecords.tsx";

const TABS = [{ key: "details", label: "Sample details" }, {
  key: "records",
  label: "Sample records",
}] as const;

export default function SampleDetailsDialog(
  { sampleId, onClose }: { sampleId: number; onClose: () => void },
): VNode {
  const { data, error } = useQuery("GET /examination", { sampleId });
  if (data) return <Details sample={data.sample} onClose={onClose} />;
  return (
    <Dialog title="Sample details" size="large" onClose={onClose}>
      {error
        ? <Notice tone="danger">{error}</Notice>
        : <div class="skeleton" role="status" aria-label="Loading" />}
    </Dialog>
  );
}

function Details({ sample, onClose }: { sample: SampleDetails; onClose: () => void }): VNode {
  const { sampleId, version } = sample;
  const [tab, setTab] = useState<typeof TABS[number]["key"]>("details");
  const [choosing, setChoosing] = useState(false);
  const { draft, close } = useDialogDraft(sample, onClose);
  const { run, busy } = useAction();
  const whyNot = useWhyNotSave(draft) || (!draft.values.sampleName?.trim() && "A sample needs its SampleID.");

  async function save(): Promise<void> {
    if (whyNot || busy) return;
    if (!draft.dirty || await run("PUT /examination", { ...draft.changes, sampleId, version })) onClose();
  }

  return (
    <>
      <Dialog
        title={`Sample details: ${sample.sampleName}`}
        size="large"
        onClose={close}
        onSubmit={save}
        footer={
          <>
            <SampleMarks sample={sample} />
            <span class="push" />
            <Button onClick={close}>Cancel</Button>
            <Button type="submit" variant="primary" whyNot={whyNot} busy={busy}>Update</Button>
          </>
        }
      >
        <div class="sample-details-top stack">
          <div class="sample-details-tabs">
            <Tabs label="Sample" tabs={TABS} value={tab} onChange={setTab} />
            <SampleStatus status={sample.status} />
          </div>
          <Conflicts
            draft={draft}
            label={(field) => captionOf(field, sample.analysisType).label}
            show={(field) => field === "gender" ? sample.gender && GENDERS[sample.gender] : undefined}
          />
        </div>
        {tab === "records" ? <SampleRecords sampleId={sampleId} /> : (
          <>
            {sample.status === STATUS.signedOut && (
              <Notice>This sample is signed out. A change here does not alter the signed report.</Notice>
            )}
            <PatientLink draft={draft} onChoose={() => setChoosing(true)} />
            <DetailsForm draft={draft} />
          </>
        )}
      </Dialog>
      {choosing && (
        <ChoosePatientDialog
          onChosen={(patientId) => draft.set({ patientId })}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
