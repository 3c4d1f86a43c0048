import type { VNode } from "preact";
import { useState } from "react";
import { Field, Select, TextInput } from "../../components/fields.tsx";
import { FormDialog } from "../../components/FormDialog.tsx";
import { Notice } from "../../components/Notice.tsx";
import type { Output } from "../../contract/api/api.ts";
import { ASSAY_LABELS } from "../../contract/quality_labels.ts";
import { applicationsFor, hasSetting } from "../../contract/workflow_rules.ts";
import { ANALYSIS_TYPE_LABELS, ANALYSIS_TYPE_NAMES, APPLICATIONS, ASSAYS } from "../../contract/workflows.ts";
import { notify } from "../shared/notify.tsx";
import { useApi } from "../shared/use_api.ts";
import { refreshQueries, useQuery } from "../shared/use_query.ts";
import { CallingFields } from "./CallingFields.tsx";
import { ResourceFields } from "./ResourceFields.tsx";
import { ThresholdFields } from "./ThresholdFields.tsx";
import { type DraftEdits, draftOf, referencesFor, requestOf, whyIncomplete } from "./workflow_draft.ts";

const NO_TAXONOMY = 'No reference has a taxonomy. Add one with "readout reference build --taxonomy".';

interface Props {
  preset?: DraftEdits;
  /** The page stays, in place of the new workflow's own. */
  stay?: boolean;
  onClose: () => void;
}

export default function NewWorkflowDialog({ preset = {}, stay, onClose }: Props): VNode {
  const api = useApi();
  const installed = useQuery("GET /references", {});
  const [edits, setEdits] = useState(preset);
  const [outcome, setOutcome] = useState<{ busy?: boolean; refusal?: string }>({});

  const edit = (more: DraftEdits): void => setEdits((before) => ({ ...before, ...more }));
  const draft = draftOf(edits, installed.data?.references ?? []);
  const references = referencesFor(draft, installed.data?.references ?? []);
  const isMicrobiome = draft.type === "microbiome";

  async function submit(): Promise<void> {
    setOutcome({ busy: true });
    try {
      const { workflowId, warnings, message } = await api.call("POST /workflows", await requestOf(draft));
      // Warnings about the files must be seen, and the workflow's page keeps them.
      if (!stay || warnings.length > 0) return location.assign(`/workflow/${workflowId}`);
      await refreshQueries();
      onClose();
      notify(message, "success");
    } catch (error) {
      // It stays in the dialog: it may name a line of the file, which takes a while to look up.
      setOutcome({ refusal: (error as Error).message });
    }
  }

  return (
    <FormDialog
      title="New workflow"
      size="medium"
      onClose={onClose}
      onSubmit={submit}
      submit="Create"
      whyNot={whyIncomplete(draft)}
      busy={outcome.busy}
    >
      <ReferenceNotices {...installed} />
      {installed.data && isMicrobiome && references.length === 0 && (
        <Notice tone="warning">{NO_TAXONOMY}</Notice>
      )}
      {outcome.refusal && <Notice tone="danger">{outcome.refusal}</Notice>}
      <div class="form-grid" style={{ "--columns": 3 }}>
        <div class="workflow-name">
          <Field label="Name">
            <TextInput
              value={draft.workflowName}
              onChange={(workflowName) => edit({ workflowName })}
              maxLength={120}
            />
          </Field>
        </div>
        <Field label="Analysis type">
          <Select
            value={draft.type}
            onChange={(type) => edit({ type })}
            options={ANALYSIS_TYPE_NAMES.map((value) => ({ value, label: ANALYSIS_TYPE_LABELS[value] }))}
          />
        </Field>
        <Field label="Reference" wide={isMicrobiome}>
          <Select
            value={draft.reference ?? null}
            onChange={(reference) => edit({ reference })}
            options={references.map((value) => ({
              value,
              label: isMicrobiome ? value.name : `${value.name} (${value.assembly})`,
            }))}
          />
        </Field>
        {!isMicrobiome && (
          <>
            <Field label="Assay">
              <Select
                value={draft.assay}
                onChange={(assay) => edit({ assay })}
                options={ASSAYS.map((value) => ({ value, label: ASSAY_LABELS[value] }))}
              />
            </Field>
            <Field label="Application">
              <Select
                value={draft.app}
                onChange={(app) => edit({ app })}
                options={applicationsFor(draft).map((value) => ({ value, label: APPLICATIONS[value] }))}
              />
            </Field>
            <CallingFields draft={draft} edit={edit} />
          </>
        )}
      </div>
      {hasSetting(draft, "thresholds") && (
        <ThresholdFields
          assay={draft.assay}
          value={draft.thresholds}
          onChange={(changed) => edit({ thresholds: { ...edits.thresholds, ...changed } })}
        />
      )}
      <ResourceFields value={draft} onChange={edit} />
    </FormDialog>
  );
}

function ReferenceNotices({ data, error }: { data?: Output<"GET /references">; error?: string }): VNode {
  const faults = [data?.advice, ...data?.references.map(({ problem }) => problem) ?? []].filter(Boolean);
  return (
    <>
      {error && <Notice tone="danger">{error}</Notice>}
      {faults.length > 0 && <Notice tone="warning">{faults.join("\n")}</Notice>}
    </>
  );
}
