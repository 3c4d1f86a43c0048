import type { VNode } from "preact";
import type { Tone } from "../../components/tone.ts";
import { sampleStatusLabel } from "../../contract/statuses.ts";

/** The colour changes at each fifth. */
const TONES: Tone[] = ["neutral", "info", "warning", "success", "accent", "accent"];

/** A sample's status as a ring, filled by five percent for each step. */
export function StatusRing({ status }: { status: number }): VNode {
  const percent = Math.max(0, Math.min(100, status * 5));
  return (
    <span class="row">
      <svg
        class="status-ring"
        viewBox="0 0 24 24"
        role="img"
        aria-label={`${percent} %`}
        data-tone={TONES[Math.floor(percent / 20)]}
      >
        <circle cx="12" cy="12" r="9" />
        <circle cx="12" cy="12" r="9" pathLength={100} stroke-dasharray={`${percent} 100`} />
      </svg>
      {sampleStatusLabel(status)}
    </span>
  );
}
