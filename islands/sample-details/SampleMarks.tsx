import type { VNode } from "preact";
import { Checkbox } from "../../components/fields.tsx";
import { useRoleLevel } from "../../components/viewer.ts";
import type { SampleDetails } from "../../contract/api/sample_details.ts";
import { ROLE } from "../../contract/roles.ts";
import { useAction } from "../shared/use_action.ts";

const MARKS = [["statim", "Statim"], ["readyForReport", "Ready for report"]] as const;

/** Switches that act at once, apart from the form. */
export function SampleMarks({ sample }: { sample: SampleDetails }): VNode {
  const { run } = useAction();
  const disabled = useRoleLevel() < ROLE.analyst;
  return (
    <div class="sample-marks row">
      {MARKS.map(([mark, label]) => (
        <Checkbox
          key={mark}
          toggle
          label={label}
          value={sample[mark]}
          disabled={disabled}
          onChange={(on) => run("PATCH /examination", { sampleId: sample.sampleId, [mark]: on })}
        />
      ))}
    </div>
  );
}
