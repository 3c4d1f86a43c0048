import { Pencil, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { useWhyNotRole } from "../../components/viewer.ts";
import type { Workflow } from "../../contract/api/workflows.ts";
import { counted } from "../../contract/format.ts";
import { ROLE } from "../../contract/roles.ts";
import { askToConfirm } from "../shared/ask.tsx";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useAction } from "../shared/use_action.ts";

/** With `page`, they stand on the workflow's own page, which a removal leaves. */
export function WorkflowActions({ workflow, page }: { workflow: Workflow; page?: boolean }): VNode {
  const { workflowId, workflowName, projectCount } = workflow;
  const open = useDialogs();
  const { run, busy } = useAction();
  const whyNot = useWhyNotRole(ROLE.owner);
  const look = (label: string): object =>
    page ? { children: label } : { small: true, variant: "plain", tip: label };

  async function remove(): Promise<void> {
    const sure = await askToConfirm({
      title: "Are you sure?",
      message: `${workflowName} and its files will be removed.`,
      confirm: "Remove",
      danger: true,
    });
    if (sure && await run("DELETE /workflows", { workflowId }) && page) location.assign("/workflow/0");
  }

  return (
    <div class="row">
      <Button
        {...look("Edit")}
        icon={Pencil}
        whyNot={whyNot}
        onClick={() => open(() => import("./EditWorkflowDialog.tsx"), { workflow })}
      />
      <Button
        {...look("Remove")}
        icon={Trash2}
        busy={busy}
        whyNot={whyNot || (projectCount > 0 && `It is used by ${counted(projectCount, "project")}.`)}
        onClick={remove}
      />
    </div>
  );
}
