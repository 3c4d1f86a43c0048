import { Ellipsis } from "lucide-preact";
import type { VNode } from "preact";
import { Menu } from "../../components/Menu.tsx";
import type { Project } from "../../contract/api/projects.ts";

export function ProjectActions({ project }: { project: Project }): VNode {
  return (
    <div class="row tight">
      <Menu trigger={{ small: true, variant: "plain", icon: Ellipsis, tip: `Actions for ${project.name}` }}>
        <hr />
      </Menu>
    </div>
  );
}
