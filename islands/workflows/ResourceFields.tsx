import type { VNode } from "preact";
import { Field, NumberInput } from "../../components/fields.tsx";
import type { WorkflowResources } from "../../contract/api/workflows.ts";
import { CLUSTER_DEFAULTS, RESOURCE_LIMITS } from "../../contract/workflows.ts";

interface Props {
  value: WorkflowResources;
  /** Gets only the one that changed. */
  onChange: (changed: Partial<WorkflowResources>) => void;
}

const FIELDS = [
  { name: "cores", label: "Cores", hint: `${CLUSTER_DEFAULTS.cores} in a cluster, if empty` },
  {
    name: "memoryGb",
    label: "Memory",
    note: "GB",
    hint: `Cluster only; ${CLUSTER_DEFAULTS.memoryGb} if empty`,
  },
  { name: "timeLimitMinutes", label: "Time limit", note: "min", hint: "The server's, if empty" },
] as const;

export function ResourceFields({ value, onChange }: Props): VNode {
  return (
    <fieldset class="stack">
      <legend class="thresholds-legend">
        <strong>Resources</strong> <span class="faint small">What the analysis of one sample gets.</span>
      </legend>
      <div class="form-grid" style={{ "--columns": 3 }}>
        {FIELDS.map(({ name, ...words }) => (
          <Field key={name} {...words}>
            <NumberInput
              whole
              min={1}
              max={RESOURCE_LIMITS[name]}
              value={value[name]}
              onChange={(typed) => onChange({ [name]: typed })}
            />
          </Field>
        ))}
      </div>
    </fieldset>
  );
}
