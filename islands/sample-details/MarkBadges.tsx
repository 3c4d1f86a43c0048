import { Zap } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import type { Sample } from "../../contract/api/samples.ts";
import { STATUS } from "../../contract/statuses.ts";

export function MarkBadges({ sample: { statim, readyForReport, status } }: { sample: Sample }): VNode {
  return (
    <>
      {statim && <Badge tone="danger" icon={Zap} tip="Urgent: its analysis goes first">STATIM</Badge>}
      {readyForReport && status < STATUS.signedOut && (
        <Badge tone="success" tip="Ready for report">READY</Badge>
      )}
    </>
  );
}
