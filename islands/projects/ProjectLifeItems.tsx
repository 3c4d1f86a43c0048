import { RefreshCcw, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { MenuItem } from "../../components/Menu.tsx";
import { useRoleLevel } from "../../components/viewer.ts";
import type { Project } from "../../contract/api/projects.ts";
import { projectRefusal } from "../../contract/project_rules.ts";
import { ROLE } from "../../contract/roles.ts";
import { useDialogs } from "../shared/dialog_host.tsx";

export function ProjectLifeItems({ project }: { project: Project }): VNode {
  const roleLevel = useRoleLevel();
  const open = useDialogs();
  const removal = roleLevel >= ROLE.owner ? "removeWithResults" : "remove";
  return (
    <>
      <MenuItem
        icon={RefreshCcw}
        whyNot={projectRefusal("reanalyse", project, roleLevel)?.message}
        onClick={() => open(() => import("./ReanalyseDialog.tsx"), { project })}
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
