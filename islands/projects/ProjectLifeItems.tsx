import { RefreshCcw, RotateCw, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { MenuItem } from "../../components/Menu.tsx";
import { useProfile, useRoleLevel, useWhyNotRole } from "../../components/viewer.ts";
import { NOT_IN_TRIAL } from "../../contract/account_rules.ts";
import type { Project } from "../../contract/api/projects.ts";
import { CNV_STATUS } from "../../contract/cnv_words.ts";
import { projectRefusal } from "../../contract/project_rules.ts";
import { ROLE } from "../../contract/roles.ts";
import { useDialogs } from "../shared/dialog_host.tsx";
import { notify } from "../shared/notify.tsx";
import { useAction } from "../shared/use_action.ts";

export function ProjectLifeItems({ project }: { project: Project }): VNode {
  const { trial } = useProfile()!;
  const roleLevel = useRoleLevel();
  const whyNotWrite = useWhyNotRole(ROLE.analyst);
  const open = useDialogs();
  const { run } = useAction();
  const removal = roleLevel >= ROLE.owner ? "removeWithResults" : "remove";
  return (
    <>
      {project.cnvStatus === CNV_STATUS.failed && (
        <MenuItem
          icon={RotateCw}
          whyNot={whyNotWrite}
          onClick={() => run("POST /cnv_analysis", { projectId: project.projectId })}
        >
          Start CNV analysis again
        </MenuItem>
      )}
      <MenuItem
        icon={RefreshCcw}
        whyNot={projectRefusal("reanalyse", project, roleLevel)?.message}
        onClick={() =>
          trial ? notify(NOT_IN_TRIAL) : open(() => import("./ReanalyseDialog.tsx"), { project })}
      >
        Reanalyse project
      </MenuItem>
      <MenuItem
        icon={Trash2}
        tone="danger"
        whyNot={projectRefusal(removal, project, roleLevel)?.message}
        onClick={() =>
          open(() => import("./RemoveDialog.tsx"), { name: project.name, projectId: project.projectId })}
      >
        Remove project
      </MenuItem>
    </>
  );
}
