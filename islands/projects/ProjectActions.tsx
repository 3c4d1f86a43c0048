import { Ellipsis, FolderPen } from "lucide-preact";
import type { VNode } from "preact";
import { Menu, MenuItem } from "../../components/Menu.tsx";
import type { Project } from "../../contract/api/projects.ts";
import { ProjectImportItems } from "../lists/ProjectImportItems.tsx";
import { useDialogs } from "../shared/dialog_host.tsx";
import { ProjectReportItems } from "../statistics/ProjectReportItems.tsx";
import { ProjectLifeItems } from "./ProjectLifeItems.tsx";

export function ProjectActions({ project }: { project: Project }): VNode {
  const open = useDialogs();
  return (
    <div class="row tight">
      <Menu trigger={{ small: true, variant: "plain", icon: Ellipsis, tip: `Actions for ${project.name}` }}>
        <MenuItem icon={FolderPen} onClick={() => open(() => import("./ProjectDialog.tsx"), { project })}>
          Project detail
        </MenuItem>
        <ProjectImportItems project={project} />
        <ProjectReportItems project={project} />
        <hr />
        <ProjectLifeItems project={project} />
      </Menu>
    </div>
  );
}
