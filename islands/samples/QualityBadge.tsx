import { CircleCheck, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { IconMark } from "../../components/IconMark.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { localiseWarning } from "../../contract/localise_warning.ts";
import { STATUS } from "../../contract/statuses.ts";

export function QualityBadge({ sample: { status, dataQuality } }: { sample: Sample }): VNode | null {
  const format = useFormat();
  if (status < STATUS.finished) return null;
  return dataQuality
    ? <IconMark icon={TriangleAlert} tone="warning" text={localiseWarning(dataQuality, format)} />
    : <IconMark icon={CircleCheck} tone="success" text="Quality status is OK." />;
}
