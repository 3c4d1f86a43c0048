import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import type { Column } from "../../components/DataTable.tsx";
import type { LabVariant } from "../../contract/api/browsers.ts";
import { CLINVAR_OTHER, clinvarLabel } from "../../contract/classes.ts";
import { consequenceWords } from "../../contract/consequences.ts";
import type { Format } from "../../contract/format.ts";
import { ANALYSIS_TYPE_LABELS, analysisTypeName } from "../../contract/workflows.ts";
import { Absent, ClassBadge, HgvsCell, TwoLines } from "../variant-grid/cells.tsx";
import { LabClasses } from "../variant-grid/LabClasses.tsx";

/** The columns that say which variant it is. */
export function siteColumns<
  Row extends Pick<
    LabVariant,
    "gene" | "transcript" | "hgvsc" | "hgvsp" | "contig" | "position" | "ref" | "alt"
  >,
>(): Column<Row>[] {
  return [
    {
      key: "gene",
      header: "Gene",
      sort: true,
      cell: (row) => (
        <TwoLines
          first={<strong>{row.gene ?? <Absent />}</strong>}
          second={<span class="mono">{row.transcript}</span>}
        />
      ),
    },
    { key: "hgvs", header: "HGVSc / HGVSp", cell: (row) => row.hgvsc ? <HgvsCell row={row} /> : <Absent /> },
    {
      key: "position",
      header: "Chr:Position",
      sort: true,
      cell: (row) => (
        <div class="mono">
          <TwoLines
            first={`${row.contig}:${row.position}`}
            second={<span class="truncate hgvs">{row.ref}&gt;{row.alt}</span>}
          />
        </div>
      ),
    },
  ];
}

export function ClinvarBadge({ value }: { value: number | null }): VNode {
  if (value === null) return <Absent />;
  return value === CLINVAR_OTHER ? <Badge>{clinvarLabel(value)}</Badge> : <ClassBadge value={value} />;
}

export function variantColumns({ integer, frequency }: Format): Column<LabVariant>[] {
  return [
    ...siteColumns<LabVariant>(),
    {
      key: "consequence",
      header: "Consequence",
      sort: true,
      cell: ({ consequence, dbsnp }) => (
        <TwoLines
          first={consequence
            ? <span class="truncate">{consequenceWords(consequence)}</span>
            : "not annotated"}
          second={dbsnp}
        />
      ),
    },
    {
      key: "type",
      header: "Analysis",
      cell: (row) => (
        <TwoLines first={ANALYSIS_TYPE_LABELS[analysisTypeName(row.analysisType)]} second={row.assembly} />
      ),
    },
    {
      key: "class",
      header: "Class A / B",
      tip: "Your lab's two classes, and a somatic variant's tier",
      sort: true,
      cell: (row) => <LabClasses {...row} />,
    },
    {
      key: "clinvar",
      header: "ClinVar",
      sort: true,
      cell: (row) => <ClinvarBadge value={row.clinvarValue} />,
    },
    { key: "gnomad", header: "gnomAD", sort: true, numeric: true, cell: (row) => frequency(row.maxAf) },
    {
      key: "inHouse",
      header: "Carriers",
      tip:
        "Among your lab's patients, or unlinked samples, that passed QC on a workflow that targets the site",
      numeric: true,
      cell: ({ carrierCount, testedCount }) =>
        testedCount > 0
          ? (
            <>
              {integer(carrierCount)}
              <span class="faint">/{integer(testedCount)}</span>
            </>
          )
          : <Absent tip="No sample that covers this site has passed QC yet." />,
    },
    {
      key: "carriers",
      header: "Samples",
      tip: "All samples with the call, also before QC and off target",
      sort: true,
      numeric: true,
      cell: ({ sampleCount, mnvCount }) => (
        <TwoLines first={integer(sampleCount)} second={mnvCount > 0 && `${integer(mnvCount)} in an MNV`} />
      ),
    },
  ];
}
