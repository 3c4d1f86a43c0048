import type { VNode } from "preact";
import { Id } from "../../contract/api/endpoint.ts";
import { ROLE } from "../../contract/roles.ts";
import Workflows from "../../islands/workflows/index.tsx";
import { notFound } from "../../server/errors.ts";
import { Island, pageHandler, type PageProps } from "../../server/web/page.tsx";
import { describeWorkflow } from "../../server/workflows/describe_workflow.ts";
import { listWorkflows } from "../../server/workflows/workflows.ts";

export const handler = pageHandler({
  access: ROLE.viewer,
  async GET({ services, db, actor, http }) {
    const given = http.req.param("id")!;
    const { data: id } = Id.safeParse(given);
    if (id === undefined) throw notFound("workflow", given);
    const workflow = id === 0 ? undefined : await describeWorkflow(services, actor, id);
    const workflows = workflow ? [] : await listWorkflows(db, actor);
    return { title: workflow?.workflowName ?? "Workflows", workflow, workflows };
  },
});

export default function WorkflowPage({ title, ...props }: PageProps<typeof handler>): VNode {
  return (
    <div class="page narrow">
      {!props.workflow && <h1 class="visually-hidden">{title}</h1>}
      <Island name="workflows" of={Workflows} props={props} />
    </div>
  );
}
