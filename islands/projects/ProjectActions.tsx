import { Ellipsis } from "lucide-preact";
import type { VNode } from "preact";
import { Menu } from "../../components/Menu.tsx";
import type { Project } from "../../contract/api/projects.ts";
import { ProjectReportItems } from "../statistics/ProjectReportItems.tsx";

export function ProjectActions({ project }: { project: Project }): VNode {
  return (
    <div class="row tight">
      <Menu trigger={{ small: true, variant: "plain", icon: Ellipsis, tip: `Actions for ${project.name}` }}>
        <ProjectReportItems project={project} />
        <hr />
      </Menu>
    </div>
  );
}
