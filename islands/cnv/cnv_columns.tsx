import { TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import type { Column } from "../../components/DataTable.tsx";
import { IconMark } from "../../components/IconMark.tsx";
import { CNV_KIND_LABELS, describeCnvGene } from "../../contract/cnv_words.ts";
import type { CnvFinding } from "../../contract/cnv_findings.ts";
import { cnvLabel } from "../../contract/cnv_label.ts";
import { contigRank } from "../../contract/contigs.ts";
import type { Format } from "../../contract/format.ts";
import {
  Absent,
  CellButton,
  ClassBadge,
  classCellLabel,
  SelectionMark,
  TwoLines,
} from "../variant-grid/cells.tsx";
import { classTone } from "../variant-grid/variant_words.ts";
import type { ClassSlot } from "../workbench/review.ts";
import { copyChange } from "./copy_change.ts";

const GENES_SHOWN = 6;

/** What could not be judged must not sink below the benign. */
const UNJUDGED_RANK = 2.5;

export function cnvColumns(
  { integer, decimal }: Format,
  severalSamples: boolean,
  onClass: (row: CnvFinding, slot: ClassSlot) => void,
): Column<CnvFinding>[] {
  const figure = (
    key: "readRatio" | "readsObserved" | "readsExpected" | "length" | "binCount" | "bayesFactor",
    header: string,
    tip: string,
    print: (value: number | null) => string = integer,
  ): Column<CnvFinding> => ({
    key,
    header,
    tip,
    numeric: true,
    cell: (row) => print(row[key]),
    sort: (row) => row[key],
  });
  const sample: Column<CnvFinding> = {
    key: "sampleName",
    header: "Sample",
    cell: (row) => row.sampleName,
    sort: (row) => row.sampleName,
  };
  return [
    {
      key: "genes",
      header: "Genes",
      pinned: true,
      cell: (row) => <Genes row={row} />,
      sort: (row) => row.genes[0] ?? null,
    },
    ...severalSamples ? [sample] : [],
    {
      key: "cnvKind",
      header: "Del/Dup",
      cell: (row) => <TwoLines first={CNV_KIND_LABELS[row.cnvKind]} second={copyChange(row)} />,
      sort: (row) => row.cnvKind,
    },
    ...(["A", "B"] as const).map((slot): Column<CnvFinding> => ({
      key: `class${slot}`,
      header: slot,
      tip: `Your lab's class ${slot}, which the report prints`,
      cell: (row) => (
        <CellButton
          label={classCellLabel(slot, cnvLabel(row), row[`class${slot}`], row[`class${slot}User`])}
          onClick={() => onClass(row, slot)}
        >
          <ClassBadge value={row[`class${slot}`]} />
        </CellButton>
      ),
      sort: (row) => row[`class${slot}`],
    })),
    {
      key: "dosageClass",
      header: "ACMG",
      tip: "A suggestion from gene dosage",
      cell: (row) => (
        <Badge tone={classTone(row.dosageClass ?? 0)} tip={row.dosageReason}>{row.dosageLabel}</Badge>
      ),
      sort: (row) => row.dosageClass ?? UNJUDGED_RANK,
    },
    {
      key: "cytoband",
      header: "Cytoband",
      cell: (row) => row.cytoband ?? <Absent />,
      sort: (row) => row.cytoband,
    },
    figure("readRatio", "Ratio", "Reads observed over reads expected", (value) => decimal(value, 2)),
    figure("readsObserved", "Observed", "Reads on its targets"),
    figure("readsExpected", "Expected", "Reads at the normal copy number"),
    figure("length", "Length", "In bases"),
    {
      key: "coordinates",
      header: "Coordinates",
      cell: (row) => <span class="mono">{row.coordinates}</span>,
      sort: (row) => contigRank(row.contig) * 2 ** 32 + row.start,
    },
    figure("binCount", "Bins", "The targets that it spans"),
    figure("bayesFactor", "BF", "Bayes factor against the normal copy number, log10", decimal),
    {
      key: "omimMorbid",
      header: "OMIM",
      tip: "One of its genes is an OMIM morbid gene",
      cell: ({ omimMorbid }) =>
        omimMorbid === null
          ? <Absent tip="HPO is not installed" />
          : omimMorbid
          ? "Morbid"
          : <span class="faint">No</span>,
      sort: ({ omimMorbid }) => omimMorbid === null ? null : Number(omimMorbid),
    },
  ];
}

function Genes({ row }: { row: CnvFinding }): VNode {
  const { genes, geneDetails: [first], selectionState, notes } = row;
  const others = genes.slice(GENES_SHOWN);
  return (
    <TwoLines
      first={
        <span class="row tight">
          <span class="cnv-genes">
            {genes.length > 0 ? <strong>{genes.slice(0, GENES_SHOWN).join(", ")}</strong> : "No gene"}{" "}
            {others.length > 0 && (
              <span class="faint" data-tip={others.join(", ")}>+{others.length} others</span>
            )}
          </span>
          {notes.length > 0 && <IconMark text={notes.join("\n")} tone="warning" icon={TriangleAlert} />}
          <SelectionMark state={selectionState} />
        </span>
      }
      second={genes.length === 1 && describeCnvGene(first).slice(first.gene.length).replace(/[()]/g, "")}
    />
  );
}
