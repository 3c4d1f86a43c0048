import type { VNode } from "preact";
import { useState } from "react";
import { Dialog } from "../../components/Dialog.tsx";
import { FormDialog } from "../../components/FormDialog.tsx";
import { Loading } from "../../components/Loading.tsx";
import { Notice } from "../../components/Notice.tsx";
import { SampleStatus } from "../../components/StatusBadge.tsx";
import { Tabs } from "../../components/Tabs.tsx";
import type { SampleDetails } from "../../contract/api/sample_details.ts";
import { GENDERS } from "../../contract/sample_details.ts";
import { STATUS } from "../../contract/statuses.ts";
import { ChoosePatientDialog } from "../patients/ChoosePatientDialog.tsx";
import { Conflicts } from "../shared/DraftFields.tsx";
import { useQuery } from "../shared/use_query.ts";
import { captionOf, DetailsForm } from "./DetailsForm.tsx";
import { PatientLink } from "./PatientLink.tsx";
import { SampleMarks } from "./SampleMarks.tsx";
import { SampleRecords } from "./SampleRecords.tsx";
import { useSampleForm } from "./use_sample_form.ts";

const TABS = [
  { key: "details", label: "Sample details" },
  { key: "records", label: "Sample records" },
] as const;

export default function SampleDetailsDialog(
  { sampleId, onClose }: { sampleId: number; onClose: () => void },
): VNode {
  const { data, error } = useQuery("GET /examination", { sampleId });
  if (data) return <Details sample={data.sample} onClose={onClose} />;
  return (
    <Dialog title="Sample details" size="large" onClose={onClose}>
      <Loading error={error} />
    </Dialog>
  );
}

function Details({ sample, onClose }: { sample: SampleDetails; onClose: () => void }): VNode {
  const [tab, setTab] = useState<typeof TABS[number]["key"]>("details");
  const [choosing, setChoosing] = useState(false);
  const { draft, dialog } = useSampleForm(sample, onClose);

  return (
    <>
      <FormDialog
        title={`Sample details: ${sample.sampleName}`}
        size="large"
        {...dialog}
      >
        <div class="sample-details-top stack">
          <div class="sample-details-tabs">
            <Tabs label="Sample" tabs={TABS} value={tab} onChange={setTab} />
            <div class="row">
              <SampleMarks sample={sample} />
              <SampleStatus status={sample.status} />
            </div>
          </div>
          <Conflicts
            draft={draft}
            label={(field) => captionOf(field, sample.analysisType).label}
            show={(field) => field === "gender" ? sample.gender && GENDERS[sample.gender] : undefined}
          />
        </div>
        {tab === "records" ? <SampleRecords sampleId={sample.sampleId} /> : (
          <>
            {sample.status === STATUS.signedOut && (
              <Notice>This sample is signed out. A change here does not alter the signed report.</Notice>
            )}
            <PatientLink draft={draft} onChoose={() => setChoosing(true)} />
            <DetailsForm draft={draft} />
          </>
        )}
      </FormDialog>
      {choosing && (
        <ChoosePatientDialog
          onChosen={(patientId) => draft.set({ patientId })}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
