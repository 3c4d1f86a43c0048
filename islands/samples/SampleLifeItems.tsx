import { Ban, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { MenuItem } from "../../components/Menu.tsx";
import { useRoleLevel } from "../../components/viewer.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { ROLE } from "../../contract/roles.ts";
import { refusal } from "../../contract/sample_rules.ts";
import { useDialogs } from "../shared/dialog_host.tsx";

export function SampleLifeItems({ sample }: { sample: Sample }): VNode {
  const { sampleId, projectId, sampleName, status, everSignedOut } = sample;
  const roleLevel = useRoleLevel();
  const open = useDialogs();
  const removal = roleLevel >= ROLE.owner ? "removeWithResults" : "remove";
  return (
    <>
      <MenuItem
        icon={Ban}
        whyNot={refusal("rejectQc", status, roleLevel, everSignedOut)?.message}
        onClick={() => open(() => import("./RejectQcDialog.tsx"), { sample })}
      >
        Reject QC
      </MenuItem>
      <MenuItem
        icon={Trash2}
        tone="danger"
        whyNot={refusal(removal, status, roleLevel, everSignedOut)?.message}
        onClick={() =>
          open(() => import("../projects/RemoveDialog.tsx"), { name: sampleName, projectId, sampleId })}
      >
        Remove examination
      </MenuItem>
    </>
  );
}
