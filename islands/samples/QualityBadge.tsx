import { CircleCheck, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { IconMark } from "../../components/IconMark.tsx";
import type { Sample } from "../../contract/api/samples.ts";
import { STATUS } from "../../contract/statuses.ts";

export function QualityBadge({ sample: { status, dataQuality } }: { sample: Sample }): VNode | null {
  if (status < STATUS.finished) return null;
  return dataQuality
    ? <IconMark icon={TriangleAlert} tone="warning" text={dataQuality} />
    : <IconMark icon={CircleCheck} tone="success" text="Quality status is OK." />;
}
