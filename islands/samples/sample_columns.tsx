import type { Column } from "../../components/DataTable.tsx";
import type { Project } from "../../contract/api/projects.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { ABSENT, type Format } from "../../contract/format.ts";
import { ENTEROTYPE_RULE } from "../../contract/microbiome.ts";
import { isStopped } from "../../contract/statuses.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { MarkBadges } from "../sample-details/MarkBadges.tsx";
import { ColumnSource } from "./ColumnSource.tsx";
import { QualityBadge } from "./QualityBadge.tsx";
import { SampleActions } from "./SampleActions.tsx";
import { SampleProgress } from "./SampleProgress.tsx";

type Metric = { [Key in keyof Sample]: Sample[Key] extends number | null ? Key : never }[keyof Sample];

export function sampleColumns(format: Format, { analysisType, app }: Project): Column<Sample>[] {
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
        <>
          <span class="row">
            <strong>{row.sampleName}</strong>
            <QualityBadge sample={row} />
          </span>
          <ColumnSource sample={row} />
        </>
      ),
    },
    {
      key: "status",
      header: "Status",
      sort: (row) => row.status,
      cell: (row) => (
        <div class="sample-status">
          <div class="row wrap">
            <SampleProgress {...row} />
            <MarkBadges sample={row} />
          </div>
          {row.problem && (
            <span class="prose small toned" data-tone={isStopped(row.status) ? "danger" : "neutral"}>
              {row.problem}
            </span>
          )}
        </div>
      ),
    },
    ...analysisType === ANALYSIS_TYPE.microbiome ? microbiomeColumns(format) : variantColumns(format, app),
    { key: "actions", header: "Actions", actions: true, cell: (row) => <SampleActions sample={row} /> },
  ];
}

function variantColumns({ integer, percent }: Format, app: string): Column<Sample>[] {
  return [
    metric("totalReads", "Total reads", integer),
    metric("variantCount", "Total variants", integer),
    metric("medianDepth", "Median depth", integer),
    ...app === "fastras" ? [] : [metric("duplicateFraction", "%\u00a0duplicates", percent)],
    metric("fraction30x", "%\u00a0depth 30X", percent),
    metric("fraction100x", "%\u00a0depth 100X", percent),
  ];
}

function microbiomeColumns({ integer, percent, decimal }: Format): Column<Sample>[] {
  const index = (value: number | null): string => decimal(value, 2);
  return [
    { ...metric("inputReads", "Input reads", integer), tip: "A pair counts as one read" },
    metric("readsAfterAnalysis", "Reads\u00a0after analysis", integer),
    metric("totalLoss", "Total loss", percent),
    {
      ...metric("shannon", "Shannon", index),
      tip: "Diversity of the sequence variants, with the natural logarithm",
    },
    {
      ...metric("fbRatio", "F/B ratio", index),
      tip: "Firmicutes (Bacillota) over Bacteroidetes (Bacteroidota)",
    },
    {
      key: "enterotype",
      header: "Enterotype",
      tip: ENTEROTYPE_RULE,
      sort: (row) => row.enterotype,
      cell: (row) => row.enterotype ?? <span class="faint">{ABSENT}</span>,
    },
  ];
}

function metric(key: Metric, header: string, print: (value: number | null) => string): Column<Sample> {
  return {
    key,
    header,
    numeric: true,
    sort: (row) => row[key],
    cell: (row) => <span class={row[key] === null ? "faint" : undefined}>{print(row[key])}</span>,
  };
}
