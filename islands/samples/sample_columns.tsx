import type { Column } from "../../components/DataTable.tsx";
import type { Sample } from "../../contract/api/samples.ts";
import type { Format } from "../../contract/format.ts";
import { isStopped } from "../../contract/statuses.ts";
import { MarkBadges } from "../sample-details/MarkBadges.tsx";
import { QualityBadge } from "./QualityBadge.tsx";
import { SampleActions } from "./SampleActions.tsx";
import { SampleProgress } from "./SampleProgress.tsx";

type Metric =
  | "totalReads"
  | "variantCount"
  | "medianDepth"
  | "duplicateFraction"
  | "fraction30x"
  | "fraction100x";

export function sampleColumns({ integer, percent }: Format): Column<Sample>[] {
  const metric = (key: Metric, header: string, print: (value: number | null) => string): Column<Sample> => ({
    key,
    header,
    numeric: true,
    sort: (row) => row[key],
    cell: (row) => <span class={row[key] === null ? "faint" : undefined}>{print(row[key])}</span>,
  });
  return [
    {
      key: "id",
      header: "ID",
      sort: (row) => row.sampleId,
      cell: (row) => <span class="faint">{row.sampleId}</span>,
    },
    {
      key: "name",
      header: "SampleID",
      sort: (row) => row.sampleName,
      cell: (row) => (
        <span class="row">
          <strong>{row.sampleName}</strong>
          <QualityBadge sample={row} />
        </span>
      ),
    },
    {
      key: "status",
      header: "Status",
      grow: true,
      sort: (row) => row.status,
      cell: (row) => (
        <div class="sample-status">
          <div class="row wrap">
            <SampleProgress status={row.status} />
            <MarkBadges sample={row} />
          </div>
          {isStopped(row.status) && <span class="prose small">{row.problem}</span>}
        </div>
      ),
    },
    metric("totalReads", "Total reads", integer),
    metric("variantCount", "Total variants", integer),
    metric("medianDepth", "Median depth", integer),
    metric("duplicateFraction", "% duplicates", percent),
    metric("fraction30x", "% depth 30X", percent),
    metric("fraction100x", "% depth 100X", percent),
    { key: "actions", header: "Actions", actions: true, cell: (row) => <SampleActions sample={row} /> },
  ];
}
