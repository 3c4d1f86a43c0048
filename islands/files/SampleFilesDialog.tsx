import type { VNode } from "preact";
import { useState } from "react";
import { Dialog } from "../../components/Dialog.tsx";
import { Tabs } from "../../components/Tabs.tsx";
import { useRoleLevel } from "../../components/viewer.ts";
import type { Sample } from "../../contract/api/samples.ts";
import type { Collection } from "../../contract/collections.ts";
import { refusal } from "../../contract/sample_rules.ts";
import { SampleProgress } from "../samples/SampleProgress.tsx";
import { useQuery } from "../shared/use_query.ts";
import { useCollectionTabs } from "./collection_tabs.ts";
import FilePanel from "./FilePanel.tsx";

export default function SampleFilesDialog(
  { sample, onClose }: { sample: Sample; onClose: () => void },
): VNode {
  const { sampleId, projectId, analysisType } = sample;
  const tabs = useCollectionTabs(analysisType);
  const [collection, setCollection] = useState<Collection>(tabs[0].key);
  const roleLevel = useRoleLevel();
  // Adding or deleting an input moves the status.
  const { data } = useQuery("POST /examinations", { projectId });
  const { sampleName, status, everSignedOut } = data?.samples.find((one) => one.sampleId === sampleId) ??
    sample;
  const refused = collection === "q" ? refusal("changeInputs", status, roleLevel, everSignedOut) : undefined;
  return (
    <Dialog
      title="Edit Examination"
      subtitle={
        <span class="row">
          {sampleName} <SampleProgress status={status} analysisType={analysisType} />
        </span>
      }
      size="large"
      onClose={onClose}
    >
      <Tabs label="File collections" tabs={tabs} value={collection} onChange={setCollection} />
      <FilePanel
        key={collection}
        collection={collection}
        sampleId={sampleId}
        whyNotUpload={refused?.message}
      />
    </Dialog>
  );
}
