import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { Field, TextInput } from "../../components/fields.tsx";
import type { ThresholdChanges, Workflow } from "../../contract/api/workflows.ts";
import { useAction } from "../shared/use_action.ts";
import { ThresholdFields } from "./ThresholdFields.tsx";

export default function EditWorkflowDialog(
  { workflow, onClose }: { workflow: Workflow; onClose: () => void },
): VNode {
  const { run, busy } = useAction();
  const [workflowName, setName] = useState(workflow.workflowName);
  const [thresholds, setThresholds] = useState<ThresholdChanges>(workflow.thresholds);
  const whyNot = workflowName.trim() === "" && "Give the workflow a name.";

  async function submit(): Promise<void> {
    if (await run("PUT /workflows", { workflowId: workflow.workflowId, workflowName, thresholds })) onClose();
  }

  return (
    <Dialog
      title="Edit workflow"
      size="medium"
      onClose={onClose}
      onSubmit={submit}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" whyNot={whyNot} busy={busy}>Save</Button>
        </>
      }
    >
      <Field label="Name">
        <TextInput value={workflowName} onChange={setName} maxLength={120} />
      </Field>
      <ThresholdFields value={thresholds} onChange={setThresholds} />
      <p class="faint small">
        Samples that await QC are judged again; passed ones keep their warnings. For other targets or another
        reference, make a new workflow.
      </p>
    </Dialog>
  );
}
