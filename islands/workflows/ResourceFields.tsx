import type { VNode } from "preact";
import { useState } from "react";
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
  // Few workflows need them, so they start folded away unless one is set.
  const [isSet] = useState(FIELDS.some(({ name }) => value[name] !== null));
  return (
    <details open={isSet}>
      <summary class="workflow-legend">
        <strong>Resources</strong>{" "}
        <span class="faint small">Cores, memory and time for the analysis of one sample.</span>
      </summary>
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
    </details>
  );
}
