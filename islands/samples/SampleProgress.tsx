import type { VNode } from "preact";
import { Meter } from "../../components/Meter.tsx";
import { SampleStatus } from "../../components/StatusBadge.tsx";
import { RUNNING_STEPS, runningStep } from "../../contract/statuses.ts";

/** The status, and for a running analysis its step. */
export function SampleProgress({ status, analysisType }: { status: number; analysisType: number }): VNode {
  const steps = [...RUNNING_STEPS.keys()];
  const index = steps.indexOf(status);
  return (
    <span class="row">
      <SampleStatus status={status} />
      {index >= 0 && (
        <>
          <Meter
            label={`Step ${index + 1} of ${steps.length}`}
            parts={[{ share: index / steps.length, tone: "info" }]}
          />
          <span class="soft small">{runningStep(status, analysisType)}</span>
        </>
      )}
    </span>
  );
}
