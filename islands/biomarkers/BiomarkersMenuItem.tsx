import { Activity } from "lucide-preact";
import type { VNode } from "preact";
import { MenuItem } from "../../components/Menu.tsx";
import { useRoleLevel } from "../../components/viewer.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { ROLE } from "../../contract/roles.ts";
import { refusal } from "../../contract/sample_rules.ts";
import { useDialogs } from "../shared/dialog_host.tsx";

export function BiomarkersMenuItem(
  { sample }: { sample: Sample },
): VNode | null {
  const { sampleId, sampleName, status, hasBiomarkers } = sample;
  const open = useDialogs();
  const roleLevel = useRoleLevel();
  if (!hasBiomarkers || refusal("readResults", status, ROLE.owner)) return null;
  return (
    <MenuItem
      icon={Activity}
      whyNot={refusal("readResults", status, roleLevel)?.message}
      onClick={() => open(() => import("./BiomarkersDialog.tsx"), { sampleId, sampleName })}
    >
      MSI and TMB
    </MenuItem>
  );
}
