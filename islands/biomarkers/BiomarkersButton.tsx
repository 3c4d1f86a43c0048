import { Activity } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { Button } from "../../components/Button.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useQuery } from "../shared/use_query.ts";
import { MsiVerdict } from "./MsiVerdict.tsx";

/** A tumour's MSI and TMB at a glance, leading to how they were found. */
export default function BiomarkersButton({ sample: { sampleId, sampleName } }: { sample: Sample }): VNode {
  const open = useDialogs();
  const { decimal } = useFormat();
  const { data } = useQuery("GET /examination_msi_tmb", { sampleId });
  const hasTmb = typeof data?.tmb === "number";
  return (
    <Button
      variant="plain"
      icon={Activity}
      onClick={() => open(() => import("./BiomarkersDialog.tsx"), { sampleId, sampleName })}
    >
      MSI, TMB
      {data?.outdated
        ? <Badge tone="warning">Out of date</Badge>
        : data && <MsiVerdict msi={data.msiResult} />}
      {hasTmb && <Badge>TMB {decimal(data.tmb)} per Mb</Badge>}
    </Button>
  );
}
