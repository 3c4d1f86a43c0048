import type { VNode } from "preact";
import { useState } from "react";
import { Field, Select, TextArea, TextInput } from "../../components/fields.tsx";
import { FormDialog } from "../../components/FormDialog.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";

interface Props {
  /** Whose workflows are offered. */
  apps: string[];
  onClose: () => void;
  onCreated: (projectId: number) => void;
}

export default function NewProjectDialog({ apps, onClose, onCreated }: Props): VNode {
  const { data, error } = useQuery("GET /workflows", {});
  const workflows = data?.workflows.filter(({ app }) => apps.includes(app));
  const { run, busy } = useAction();
  const [name, setName] = useState("");
  const [description, setDescription] = useState("");
  const [chosenWorkflowId, setWorkflow] = useState<number | null>(null);
  const newWorkflowId = chosenWorkflowId ?? (workflows?.length === 1 ? workflows[0].workflowId : null);
  const [newTechnologyId, setTechnology] = useState<number | null>(null);

  async function submit(): Promise<void> {
    if (!newWorkflowId || !newTechnologyId) return;
    const created = await run("POST /projects", { name, description, newWorkflowId, newTechnologyId });
    if (!created) return;
    onClose();
    onCreated(created.projectId);
  }

  const whyNot = !(newWorkflowId && newTechnologyId) && "Choose a workflow and a sequencer technology.";
  return (
    <FormDialog
      title="New Project"
      onClose={onClose}
      onSubmit={submit}
      submit="Submit"
      whyNot={whyNot}
      busy={busy}
    >
      {error && <Notice tone="danger">{error}</Notice>}
      {workflows?.length === 0 && (
        <Notice>
          This application has no workflow yet. An owner adds one under <a href="/workflow/0">Workflows</a>.
        </Notice>
      )}
      <Field label="Workflow">
        <Select
          value={newWorkflowId}
          onChange={setWorkflow}
          options={workflows?.map(({ workflowId, workflowName }) => ({
            value: workflowId,
            label: workflowName,
          })) ?? []}
        />
      </Field>
      <Field label="Sequencer technology">
        <Select
          value={newTechnologyId}
          onChange={setTechnology}
          options={data?.technologies.map(({ technologyId, name }) => ({
            value: technologyId,
            label: name,
          })) ?? []}
        />
      </Field>
      <Field label="Name" note="optional">
        <TextInput
          value={name}
          onChange={setName}
          maxLength={120}
          placeholder="The workflow and today's date"
        />
      </Field>
      <Field label="Description" note="optional">
        <TextArea value={description} onChange={setDescription} maxLength={2000} />
      </Field>
    </FormDialog>
  );
}
