import type { VNode } from "preact";
import { useState } from "react";
import { FormDialog } from "../../components/FormDialog.tsx";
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
    <FormDialog
      title="Edit workflow"
      size="medium"
      onClose={onClose}
      onSubmit={submit}
      submit="Save"
      whyNot={whyNot}
      busy={busy}
    >
      <Field label="Name">
        <TextInput value={workflowName} onChange={setName} maxLength={120} />
      </Field>
      <ThresholdFields value={thresholds} onChange={setThresholds} />
      <p class="faint small">
        Samples that await QC are judged again; passed ones keep their warnings. For other targets or another
        reference, make a new workflow.
      </p>
    </FormDialog>
  );
}
