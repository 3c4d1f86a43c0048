import { FileDown, History } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { Button } from "../../components/Button.tsx";
import { DataTable } from "../../components/DataTable.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { useFormat } from "../../components/viewer.ts";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";
import { Absent, TwoLines } from "../variant-grid/cells.tsx";
import { useReview } from "../workbench/review.ts";

export function SignOutHistoryDialog({ onClose }: { onClose: () => void }): VNode {
  const { samples: [{ sampleId, sampleName }] } = useReview();
  const { dateTime } = useFormat();
  const { download } = useAction();
  const { data, error } = useQuery("GET /sign_out_history", { sampleId });
  return (
    <Dialog title="Sign-out history" subtitle={sampleName} size="large" onClose={onClose}>
      <DataTable
        label="Sign-outs"
        rows={data?.history}
        error={error}
        rowKey={({ signOutId }) => signOutId}
        columns={[
          { key: "number", header: "Report", cell: (one) => one.reportNumber },
          {
            key: "signed",
            header: "Signed",
            cell: (one) => <TwoLines first={dateTime(one.made)} second={one.userName} />,
          },
          { key: "variants", header: "Variants", numeric: true, cell: (one) => one.variantCount },
          { key: "cnvs", header: "CNVs", numeric: true, cell: (one) => one.cnvCount },
          {
            key: "polyT",
            header: "PolyT",
            cell: (one) => one.polyT ? <span data-tip={one.polyT}>Reported</span> : <Absent />,
          },
          {
            key: "reset",
            header: "Reset",
            cell: (one) =>
              one.resetAt
                ? <TwoLines first={dateTime(one.resetAt)} second={one.resetBy} />
                : <Badge tone="success">In force</Badge>,
          },
          {
            key: "reason",
            header: "Reason",
            grow: true,
            cell: (one) => <span class="prose">{one.resetReason}</span>,
          },
          {
            key: "pdf",
            header: "PDF",
            actions: true,
            cell: ({ signOutId }) => (
              <Button
                small
                icon={FileDown}
                onClick={() => download("GET /sign_out_report", { signOutId })}
              >
                PDF
              </Button>
            ),
          },
        ]}
        empty={<EmptyState icon={History} title="This sample has never been signed out" />}
      />
    </Dialog>
  );
}
