import type { VNode } from "preact";
import { Field, NumberInput } from "../../components/fields.tsx";
import type { ThresholdChanges } from "../../contract/api/workflows.ts";
import { isMaximum, thresholdFigure, typedLimit } from "../../contract/quality_labels.ts";
import { thresholdsOf } from "../../contract/workflow_rules.ts";
import type { Assay } from "../../contract/workflows.ts";

interface Props {
  assay: Assay;
  value: ThresholdChanges;
  /** Gets only the one that changed. */
  onChange: (changed: ThresholdChanges) => void;
}

/** Fractions are typed as percentages. */
export function ThresholdFields({ assay, value, onChange }: Props): VNode {
  return (
    <fieldset class="stack">
      <legend class="workflow-legend">
        <strong>QC thresholds</strong>{" "}
        <span class="faint small">A sample that misses one gets a warning. An empty one is not checked.</span>
      </legend>
      <div class="form-grid" style={{ "--columns": 3 }}>
        {thresholdsOf(assay).map((threshold) => {
          const { label, unit } = thresholdFigure(threshold);
          const [limit, isShare] = [value[threshold] ?? null, unit === "fraction"];
          return (
            <Field
              key={threshold}
              label={label}
              note={`${isMaximum(threshold) ? "max." : "min."} ${isShare ? "%" : "×"}`}
            >
              <NumberInput
                min={0}
                max={isShare ? 100 : 1_000_000}
                value={limit && typedLimit(threshold, limit)}
                onChange={(typed) =>
                  onChange({
                    [threshold]: typed && isShare ? Number((typed / 100).toFixed(6)) : typed,
                  })}
              />
            </Field>
          );
        })}
      </div>
    </fieldset>
  );
}
