import type { VNode } from "preact";
import { FoldedLevel } from "../../components/FoldedLevel.tsx";
import { ProjectStatus } from "../../components/StatusBadge.tsx";
import type { Project } from "../../contract/api/projects.ts";
import { useUrl } from "../shared/url_state.tsx";
import { WorkflowLink } from "../workflows/WorkflowLink.tsx";
import { CnvStatusBadge } from "./CnvStatusBadge.tsx";
import { ProjectActions } from "./ProjectActions.tsx";
import { SyntheticBadge } from "./SyntheticBadge.tsx";

export function ProjectLine({ title, project }: { title: string; project: Project }): VNode {
  const url = useUrl();
  return (
    <FoldedLevel
      level={title}
      name={project.name}
      onUnfold={() => url.go({})}
      actions={<ProjectActions project={project} />}
    >
      <ProjectStatus status={project.status} />
      <CnvStatusBadge project={project} prefix="CNV " />
      {project.synthetic && <SyntheticBadge />}
      <span class="truncate faint">
        <WorkflowLink project={project} />
        {project.description && ` · ${project.description}`}
      </span>
    </FoldedLevel>
  );
}
