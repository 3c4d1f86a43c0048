import { FileCheck } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Checkbox } from "../../components/fields.tsx";
import { useFormat, useRoleLevel } from "../../components/viewer.ts";
import type { PolyTRow } from "../../contract/api/poly_t.ts";
import { refusal } from "../../contract/sample_rules.ts";
import { hasShortAllele } from "../../contract/short_poly_t.ts";
import { useAction } from "../shared/use_action.ts";
import { useList } from "../shared/use_list.ts";
import { Absent } from "../variant-grid/cells.tsx";
import { useReview } from "../workbench/review.ts";

export default function PolyTTable({ rows, error }: { rows: PolyTRow[] | undefined; error?: string }): VNode {
  const { integer, percent } = useFormat();
  const columns: Column<PolyTRow>[] = [
    { key: "sample", header: "Sample", cell: (row) => row.sampleName, sort: (row) => row.sampleName },
    { key: "polyT", header: "PolyT", cell: (row) => <Genotype row={row} />, sort: (row) => row.polyT },
    {
      key: "coverage",
      header: "Coverage",
      tip: "Reads that span the whole tract",
      numeric: true,
      cell: (row) => integer(row.coverage),
      sort: (row) => row.coverage,
    },
    {
      key: "vaf",
      header: "Frequency",
      tip: "Each allele's share of those reads",
      numeric: true,
      cell: ({ vaf, alleles }) =>
        vaf === null || vaf === 1
          ? percent(vaf, 0)
          : alleles.map(({ frequency }) => percent(frequency, 0)).join(" / "),
      sort: (row) => row.vaf,
    },
    {
      key: "prediction",
      header: "Prediction",
      tip: "The confidence in the genotype",
      cell: ({ prediction }) =>
        prediction === null
          ? <Absent />
          : <Badge tone={prediction === 1 ? "success" : "warning"}>{prediction === 1 ? "HIGH" : "LOW"}
          </Badge>,
      sort: (row) => row.prediction,
    },
    {
      key: "report",
      header: "Report",
      cell: (row) => <ReportTick row={row} />,
      sort: (row) => Number(row.readyForReport),
    },
    { key: "notes", header: "Notes", grow: true, cell: (row) => <Notes row={row} /> },
  ];
  const { table } = useList(rows, {
    columns,
    sort: { key: "coverage", descending: true },
    pageSize: Number.MAX_SAFE_INTEGER,
  });
  return (
    <DataTable
      label="PolyT genotypes"
      {...table}
      error={error}
      rowKey={({ sampleId }) => sampleId}
      maxHeight={500}
      empty={
        <EmptyState icon={FileCheck} title="PolyT was not analysed">
          This project's workflow does not have PolyT.
        </EmptyState>
      }
    />
  );
}

function Genotype({ row }: { row: PolyTRow }): VNode {
  if (row.polyT === null) return <span class="faint">No genotype</span>;
  return (
    <span class="row">
      <strong class="mono">{row.polyT}</strong>
      {hasShortAllele(row) && <Badge tone="warning">{row.alleles[0].t}T allele</Badge>}
    </span>
  );
}

function Notes({ row: { reason, doubts, lostGenotype } }: { row: PolyTRow }): VNode {
  const lost = lostGenotype && `${lostGenotype} was ticked, but the latest analysis does not give it.`;
  return <span class="prose soft">{[lost, reason, ...doubts].filter(Boolean).join(" ")}</span>;
}

function ReportTick({ row }: { row: PolyTRow }): VNode {
  const { sampleId, sampleName, polyT, readyForReport, signedOut } = row;
  const { status } = useReview().samples.find((sample) => sample.sampleId === sampleId)!;
  const { run, busy } = useAction();
  const whyNot = refusal("preselect", status, useRoleLevel())?.message ??
    (polyT === null ? "There is no genotype to report." : undefined);
  return (
    <span class="row" data-tip={whyNot}>
      <Checkbox
        bare
        label={`Report the PolyT genotype of ${sampleName}`}
        value={readyForReport}
        disabled={whyNot !== undefined}
        onChange={(on) => busy || run("POST /polyt_report", { sampleId, readyForReport: on })}
      />
      {signedOut && <Badge tone="success" icon={FileCheck}>Signed out</Badge>}
    </span>
  );
}
