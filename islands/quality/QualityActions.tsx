import { ChartColumn, ChartNoAxesColumnDecreasing, Gauge } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { MenuItem } from "../../components/Menu.tsx";
import { useRoleLevel } from "../../components/viewer.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { ROLE } from "../../contract/roles.ts";
import { refusal } from "../../contract/sample_rules.ts";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useUrl } from "../shared/url_state.tsx";
import { useApi } from "../shared/use_api.ts";

/** A button of its own, because a reviewer looks at it before passing QC. */
export function MappingQcButton({ sample }: { sample: Sample }): VNode | null {
  const open = useDialogs();
  // A row of the table has room for the icon alone.
  const onItsLine = Boolean(useUrl().get("sample"));
  const roleLevel = useRoleLevel();
  if (refusal("readResults", sample.status, ROLE.owner)) return null;
  return (
    <Button
      small
      variant="plain"
      icon={Gauge}
      tip={onItsLine ? undefined : "Mapping QC"}
      aria-label={`Mapping QC of ${sample.sampleName}`}
      whyNot={refusal("readResults", sample.status, roleLevel)?.message}
      onClick={() => open(() => import("./QualityDialog.tsx"), { sample })}
    >
      {onItsLine ? "Mapping QC" : undefined}
    </Button>
  );
}

export function QualityMenuItems({ sample }: { sample: Sample }): VNode | null {
  const { sampleId, status, totalReads, hasGaps } = sample;
  const api = useApi();
  const roleLevel = useRoleLevel();
  if (refusal("readResults", status, ROLE.owner)) return null;
  const whyNot = refusal("readResults", status, roleLevel)?.message ??
    (totalReads === null && "This sample came as a VCF, so it has no reads.");
  return (
    <>
      <MenuItem
        icon={ChartColumn}
        whyNot={whyNot}
        newTab
        href={api.url("GET /showqc", { sampleId, col: "m" })}
      >
        FASTQ QC (MultiQC report)
      </MenuItem>
      {hasGaps && (
        <MenuItem
          icon={ChartNoAxesColumnDecreasing}
          whyNot={whyNot}
          newTab
          href={api.url("GET /showqc", { sampleId, col: "o" })}
        >
          Under-covered regions report
        </MenuItem>
      )}
    </>
  );
}
