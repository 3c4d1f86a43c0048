import { Ellipsis, FolderPen, Users } from "lucide-preact";
import type { VNode } from "preact";
import { Menu, MenuItem } from "../../components/Menu.tsx";
import { useWhyNotRole } from "../../components/viewer.ts";
import type { Project } from "../../contract/api/projects.ts";
import { ROLE } from "../../contract/roles.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { ProjectImportItems } from "../lists/ProjectImportItems.tsx";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useUrl } from "../shared/url_state.tsx";
import { ProjectReportItems } from "../statistics/ProjectReportItems.tsx";
import { ProjectLifeItems } from "./ProjectLifeItems.tsx";

export function ProjectActions({ project }: { project: Project }): VNode {
  const open = useDialogs();
  const url = useUrl();
  const whyNotRead = useWhyNotRole(ROLE.viewer);
  return (
    <div class="row tight">
      <Menu trigger={{ small: true, variant: "plain", icon: Ellipsis, tip: `Actions for ${project.name}` }}>
        <MenuItem icon={FolderPen} onClick={() => open(() => import("./ProjectDialog.tsx"), { project })}>
          Project detail
        </MenuItem>
        {project.analysisType !== ANALYSIS_TYPE.microbiome && (
          <MenuItem
            icon={Users}
            whyNot={whyNotRead}
            onClick={() => url.go({ project: project.projectId, families: 1 })}
          >
            {project.analysisType === ANALYSIS_TYPE.somatic ? "Tumour/normal pairs" : "Families"}
          </MenuItem>
        )}
        <ProjectImportItems project={project} />
        <hr />
        <ProjectReportItems project={project} />
        <hr />
        <ProjectLifeItems project={project} />
      </Menu>
    </div>
  );
}
