import { FileUp, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { FormDialog } from "../../components/FormDialog.tsx";
import { Field, NumberInput, Select, TextInput } from "../../components/fields.tsx";
import { FileButton } from "../../components/FileButton.tsx";
import { Notice } from "../../components/Notice.tsx";
import type { Output } from "../../contract/api/api.ts";
import type { ThresholdChanges } from "../../contract/api/workflows.ts";
import { ASSAY_LABELS } from "../../contract/quality_labels.ts";
import {
  ANALYSIS_TYPE,
  type Assay,
  ASSAYS,
  DEFAULT_MIN_DEPTH,
  DEFAULT_PADDING,
} from "../../contract/workflows.ts";
import { toBase64 } from "../shared/to_base64.ts";
import { useApi } from "../shared/use_api.ts";
import { useQuery } from "../shared/use_query.ts";
import { ThresholdFields } from "./ThresholdFields.tsx";
import { analysisTypeLabel } from "./workflow_words.ts";

/** In Base64 it still fits the call's limit. */
const MAX_TARGETS_BYTES = 48e6;

export default function NewWorkflowDialog({ onClose }: { onClose: () => void }): VNode {
  const api = useApi();
  const installed = useQuery("GET /references", {});
  const defaults = useQuery("GET /workflows", {}).data?.defaultThresholds;
  const [workflowName, setName] = useState("");
  const [chosen, setReference] = useState<string>();
  const [assay, setAssay] = useState<Assay>("capture");
  const [file, setFile] = useState<File>();
  const [padding, setPadding] = useState<number | null>(DEFAULT_PADDING);
  const [minDepth, setMinDepth] = useState<number | null>(DEFAULT_MIN_DEPTH);
  const [thresholds, setThresholds] = useState<ThresholdChanges>({});
  const [outcome, setOutcome] = useState<{ busy?: boolean; refusal?: string }>({});

  const usable = installed.data?.references.filter(({ problem }) => !problem) ?? [];
  const reference = usable.length === 1 ? usable[0] : usable.find(({ name }) => name === chosen);
  const whyNot = [
    workflowName.trim() === "" && "Give the workflow a name.",
    !reference && "Choose a reference.",
    !file && assay !== "genome" && "Choose a targets file.",
    file && file.size > MAX_TARGETS_BYTES && "The targets file is over 48 MB. Compress it with gzip.",
    (padding === null || minDepth === null) && "Enter the padding and the minimum depth.",
  ].filter(Boolean).join(" ");

  async function submit(): Promise<void> {
    setOutcome({ busy: true });
    try {
      const { workflowId } = await api.call("POST /workflows", {
        workflowName,
        assay,
        thresholds,
        reference: reference!.name,
        padding: padding!,
        minDepth: minDepth!,
        targets: file && { filename: file.name, content: await toBase64(file) },
      });
      location.assign(`/workflow/${workflowId}`);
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
      whyNot={whyNot}
      busy={outcome.busy}
    >
      <ReferenceNotices {...installed} />
      {outcome.refusal && <Notice tone="danger">{outcome.refusal}</Notice>}
      <Field label="Name">
        <TextInput value={workflowName} onChange={setName} maxLength={120} />
      </Field>
      <div class="form-grid" style={{ "--columns": 3 }}>
        <Field label="Reference">
          <Select
            value={reference?.name ?? null}
            onChange={setReference}
            options={usable.map(({ name, assembly }) => ({ value: name, label: `${name} (${assembly})` }))}
          />
        </Field>
        <Field label="Analysis type">
          <Select
            value={ANALYSIS_TYPE.germline}
            onChange={() => {}}
            options={[{ value: ANALYSIS_TYPE.germline, label: analysisTypeLabel(ANALYSIS_TYPE.germline) }]}
          />
        </Field>
        <Field label="Assay">
          <Select
            value={assay}
            onChange={setAssay}
            options={ASSAYS.map((value) => ({ value, label: ASSAY_LABELS[value] }))}
          />
        </Field>
        <TargetsField file={file} optional={assay === "genome"} onChange={setFile} />
        <Field label="Padding" note="bp" hint="Called on each side of a target">
          <NumberInput whole min={0} max={10_000} value={padding} onChange={setPadding} />
        </Field>
        <Field label="Minimum depth" note="×" hint="Below it a base is under-covered">
          <NumberInput whole min={1} max={100_000} value={minDepth} onChange={setMinDepth} />
        </Field>
      </div>
      <ThresholdFields value={{ ...defaults, ...thresholds }} onChange={setThresholds} />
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

function TargetsField(
  { file, optional, onChange }: { file?: File; optional: boolean; onChange: (file?: File) => void },
): VNode {
  return (
    <div class="field" data-wide="true" role="group" aria-label="Targets">
      <span class="field-label">Targets {optional && <small>optional</small>}</span>
      <div class="row">
        <FileButton icon={FileUp} onFiles={([chosen]) => onChange(chosen)}>Choose file</FileButton>
        <span class={file ? "truncate" : "faint"}>
          {file?.name ?? "A BED file or Picard interval list, plain or gzipped"}
        </span>
        {file && <Button small variant="plain" icon={X} tip="Remove the file" onClick={() => onChange()} />}
      </div>
    </div>
  );
}
