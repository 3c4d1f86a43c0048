import type { VNode } from "preact";
import { useRoleLevel } from "../../components/viewer.ts";
import type { Project } from "../../contract/api/projects.ts";
import { ROLE } from "../../contract/roles.ts";

/** A project's workflow, as a link for those who may open it. */
export function WorkflowLink({ project: { workflow, workflowId } }: { project: Project }): VNode {
  return useRoleLevel() < ROLE.viewer
    ? <span>{workflow}</span>
    : <a data-tip="Its workflow" href={`/workflow/${workflowId}`}>{workflow}</a>;
}
