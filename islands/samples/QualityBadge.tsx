import { CircleCheck, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import type { Sample } from "../../contract/api/samples.ts";
import { STATUS } from "../../contract/statuses.ts";

export function QualityBadge({ sample: { status, dataQuality } }: { sample: Sample }): VNode | null {
  if (status < STATUS.finished) return null;
  const Icon = dataQuality ? TriangleAlert : CircleCheck;
  const text = dataQuality || "Quality status is OK.";
  return (
    <span
      class="icon-mark"
      data-tone={dataQuality ? "warning" : "success"}
      role="img"
      aria-label={text}
      data-tip={text}
      tabIndex={0}
    >
      <Icon size={14} />
    </span>
  );
}
