import type { VNode } from "preact";
import { BarChart } from "../../components/charts/BarChart.tsx";
import { statusLook } from "../../components/StatusBadge.tsx";
import { sampleStatusLabel } from "../../contract/statuses.ts";

export function StatusChart({ samples }: { samples: { status: number }[] }): VNode {
  const byStatus = Map.groupBy(
    samples.toSorted((a, b) => a.status - b.status),
    (row) => sampleStatusLabel(row.status),
  );
  return (
    <BarChart
      title="Samples by status"
      unit="Samples"
      bars={[...byStatus].map(([label, group]) => ({
        label,
        value: group.length,
        tone: statusLook(group[0].status).tone,
      }))}
    />
  );
}
