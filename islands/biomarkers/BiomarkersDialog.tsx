import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { Loading } from "../../components/Loading.tsx";
import { useQuery } from "../shared/use_query.ts";
import { MsiPanel } from "./MsiPanel.tsx";
import { SiteCharts } from "./SiteCharts.tsx";
import { TmbPanel } from "./TmbPanel.tsx";

interface Props {
  sampleId: number;
  sampleName: string;
  onClose: () => void;
}

export default function BiomarkersDialog({ sampleId, sampleName, onClose }: Props): VNode {
  const { data, error } = useQuery("GET /examination_msi_tmb", { sampleId });
  const msi = data?.msiResult;
  return (
    <Dialog
      title="MSI and TMB"
      subtitle={sampleName}
      size="huge"
      onClose={onClose}
      footer={<Button onClick={onClose}>Done</Button>}
    >
      {!data && <Loading error={error} />}
      {data && (
        <div class="biomarkers">
          <MsiPanel sampleId={sampleId} data={data} />
          <TmbPanel tmb={data.tmbResult} />
        </div>
      )}
      {data && msi?.status === "scored" && (
        <SiteCharts key={msi.controls.join()} score={msi} sites={data.scoredSites} />
      )}
    </Dialog>
  );
}
