import type { VNode } from "preact";
import type { Workflow, WorkflowData } from "../../contract/api/workflows.ts";
import { DialogHost } from "../shared/dialog_host.tsx";
import { WorkflowDetail } from "./WorkflowDetail.tsx";
import { WorkflowList } from "./WorkflowList.tsx";

/** One workflow, or without one the list of all. */
export default function Workflows(
  { workflow, workflows }: { workflow?: WorkflowData; workflows: Workflow[] },
): VNode {
  return (
    <DialogHost>
      {workflow ? <WorkflowDetail initial={workflow} /> : <WorkflowList initial={workflows} />}
    </DialogHost>
  );
}
