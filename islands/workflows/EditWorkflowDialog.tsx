import type { VNode } from "preact";
import { useState } from "react";
import { FormDialog } from "../../components/FormDialog.tsx";
import { Field, TextInput } from "../../components/fields.tsx";
import type { ThresholdChanges, Workflow } from "../../contract/api/workflows.ts";
import { hasSetting } from "../../contract/workflow_rules.ts";
import { useAction } from "../shared/use_action.ts";
import { ResourceFields } from "./ResourceFields.tsx";
import { ThresholdFields } from "./ThresholdFields.tsx";
import { kindOf } from "./workflow_words.ts";

export default function EditWorkflowDialog(
  { workflow, onClose }: { workflow: Workflow; onClose: () => void },
): VNode {
  const { run, busy } = useAction();
  const [workflowName, setName] = useState(workflow.workflowName);
  const [thresholds, setThresholds] = useState<ThresholdChanges>(workflow.thresholds);
  const { cores, memoryGb, timeLimitMinutes } = workflow;
  const [resources, setResources] = useState({ cores, memoryGb, timeLimitMinutes });
  const judged = hasSetting(kindOf(workflow), "thresholds");
  const whyNot = workflowName.trim() === "" && "Give the workflow a name.";

  async function submit(): Promise<void> {
    const change = { workflowId: workflow.workflowId, workflowName, thresholds: judged ? thresholds : null };
    if (await run("PUT /workflows", { ...change, ...resources })) onClose();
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
      {judged && (
        <ThresholdFields
          assay={workflow.assay}
          value={thresholds}
          onChange={(changed) => setThresholds({ ...thresholds, ...changed })}
        />
      )}
      <ResourceFields value={resources} onChange={(changed) => setResources({ ...resources, ...changed })} />
      <p class="faint small">
        {judged && "Samples that await QC are judged again; passed ones keep their warnings. "}
        To change any other setting, make a new workflow.
      </p>
    </FormDialog>
  );
}
