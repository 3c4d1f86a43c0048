import { Layers } from "lucide-preact";
import { Badge } from "../../components/Badge.tsx";
import { Button } from "../../components/Button.tsx";
import type { Column } from "../../components/DataTable.tsx";
import type { VariantRow } from "../../contract/api/variants.ts";
import type { Format } from "../../contract/format.ts";
import { printVaf } from "../../contract/print_vaf.ts";
import { SORT_KEYS, type SortKey } from "../../contract/variant_grid.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { AcmgCell } from "../acmg/AcmgCell.tsx";
import { rankColumns } from "../phenotype/rank_column.tsx";
import type { Review } from "../workbench/review.ts";
import {
  Absent,
  ClassCell,
  ClinvarCell,
  Code,
  ConsequenceCell,
  FrequencyCell,
  GeneCell,
  HgvsCell,
  NoEntry,
  Opens,
  QualityCell,
  TierCell,
} from "./cells.tsx";
import { familyColumns } from "./family_columns.tsx";
import { LinksMenu } from "./LinksMenu.tsx";
import { classTone, IMPACT_TONES, ZYGOSITY_WORDS } from "./variant_words.ts";

type VariantColumn = Column<VariantRow> & { key: SortKey | "alleles" | "actions" };

const COMMON_COLUMNS: SortKey[] = [
  "hgvsc",
  "consequence",
  "classA",
  "classB",
  "clinvarWeight",
  "maxAf",
  "somaticFrequency",
  "germlineFrequency",
  "vaf",
  "depth",
];

const TIER_COLUMN: VariantColumn = {
  key: "tier",
  header: "Tier",
  tip: "Your lab's AMP/ASCO/CAP tier and level of evidence",
  cell: (row) => <TierCell row={row} />,
};

function isSomatic({ project }: Review): boolean {
  return project.analysisType === ANALYSIS_TYPE.somatic;
}

/** A user's choice of columns for tumours is kept apart, since they need other ones. */
export function columnSetting(review: Review): "gridColumns" | "somaticGridColumns" {
  return isSomatic(review) ? "somaticGridColumns" : "gridColumns";
}

/** In a tumour, inheritance and a diploid genotype say little, and the reads and filters behind a low VAF much. */
export function defaultColumns(review: Review): string[] {
  return [
    ...COMMON_COLUMNS,
    ...isSomatic(review) ? ["altDepth", "quality"] : ["acmgClass", "inheritance", "genotype"],
  ];
}

/** The columns on screen: the gene, a somatic variant's tier, the user's choice in the standard order, and the actions. */
export function shownColumns(review: Review, format: Format, chosen: string[]): Column<VariantRow>[] {
  const keys = chosen.length > 0 ? chosen : defaultColumns(review);
  const optional = optionalColumns(review, format).filter(({ key }) => keys.includes(key));
  const family = familyColumns(review);
  // What is compared stays in view beside the detail pane: a tumour's VAF, or the genotype next to the relatives'.
  const leading = ["hgvsc", ...isSomatic(review) ? ["vaf"] : family.length > 0 ? ["genotype"] : []];
  const columns: Column<VariantRow>[] = [
    { key: "gene", header: "Gene", pinned: true, cell: (row) => <GeneCell row={row} /> },
    ...review.samples.length > 1
      ? [{ key: "sampleName", header: "SampleID", cell: (row) => row.sampleName } satisfies VariantColumn]
      : [],
    ...rankColumns(review.ranking),
    ...isSomatic(review) ? [TIER_COLUMN] : [],
    ...optional.filter(({ key }) => leading.includes(key)),
    ...family,
    ...optional.filter(({ key }) => !leading.includes(key)),
    {
      key: "actions",
      header: "Actions",
      actions: true,
      cell: (row) => (
        <div class="row">
          <Button
            small
            variant="plain"
            icon={Layers}
            tip="Show all transcripts"
            onClick={() => review.open({ kind: "transcripts", row })}
          />
          <LinksMenu row={row} />
        </div>
      ),
    },
  ];
  return columns.map((column) =>
    SORT_KEYS.includes(column.key as SortKey) ? { ...column, sort: true } : column
  );
}

export function optionalColumns(
  { project, showReads }: Review,
  { integer, percent, frequency, decimal }: Format,
): VariantColumn[] {
  const figure = (
    key: SortKey & ("vaf" | "depth" | "abq"),
    header: string,
    tip: string,
    print: (value: number) => string,
  ): VariantColumn => ({
    key,
    header,
    tip,
    numeric: true,
    cell: (row) => row[key] === null ? <Absent /> : print(row[key]),
  });
  const lab = project.analysisType === ANALYSIS_TYPE.somatic ? "somatic" : "germline";

  return [
    { key: "hgvsc", header: "HGVSc / HGVSp", cell: (row) => <HgvsCell row={row} /> },
    { key: "consequence", header: "Consequence", cell: (row) => <ConsequenceCell row={row} /> },
    {
      key: "impact",
      header: "Impact",
      cell: ({ impact }) => impact ? <Badge tone={IMPACT_TONES[impact]}>{impact}</Badge> : <Absent />,
    },
    {
      key: "classA",
      header: "Class A",
      tip: "Your lab's first classification",
      cell: (row) => <ClassCell row={row} slot="A" />,
    },
    {
      key: "classB",
      header: "Class B",
      tip: "Your lab's second classification",
      cell: (row) => <ClassCell row={row} slot="B" />,
    },
    { key: "clinvarWeight", header: "ClinVar", cell: (row) => <ClinvarCell row={row} /> },
    {
      key: "acmgClass",
      header: "ACMG 1",
      tip: "Readout's suggestion by the ACMG/AMP criteria",
      cell: (row) => <AcmgCell row={row} of="acmg" />,
    },
    {
      key: "genebeClass",
      header: "ACMG 2",
      tip: "GeneBe's second opinion",
      cell: (row) => <AcmgCell row={row} of="genebe" />,
    },
    {
      key: "predictorCategory",
      header: "Predict",
      tip: "Predictors that call it damaging, of all",
      cell: (row) =>
        row.predictor
          ? (
            <Opens
              dialog={{ kind: "predictors", row }}
              label={`${row.predictor} damaging. Show the predictors`}
            >
              <Badge tone={classTone(row.predictorCategory ?? 0)}>{row.predictor}</Badge>
            </Opens>
          )
          : <NoEntry row={row} kind="dbnsfp" />,
    },
    {
      key: "maxAf",
      header: "MAX AF",
      tip: "The highest population frequency in gnomAD",
      numeric: true,
      cell: (row) =>
        row.gnomadDoubtful
          ? <span class="faint" data-tip="gnomAD lists it, without a frequency to rely on">?</span>
          : row.maxAf === null
          ? <NoEntry row={row} kind="gnomad" />
          : frequency(row.maxAf),
    },
    {
      key: "projectFrequency",
      header: "Freq / Proj",
      tip: "Carriers among this project's samples that passed QC",
      numeric: true,
      cell: (row) => <FrequencyCell row={row} among="project" />,
    },
    {
      key: `${lab}Frequency`,
      header: lab === "somatic" ? "Freq / Som" : "Freq / Germ",
      tip: `Carriers among your lab's ${lab} samples that passed QC`,
      numeric: true,
      cell: (row) => <FrequencyCell row={row} among={lab} />,
    },
    { key: "inheritance", header: "Inheritance", cell: (row) => row.inheritance ?? <Absent /> },
    {
      key: "genotype",
      header: "GT",
      cell: (row) => (
        <span data-tip={ZYGOSITY_WORDS[row.zygosity]}>
          <Code text={row.genotype} />
        </span>
      ),
    },
    figure("vaf", "VAF", "The share of reads with the variant", (vaf) => printVaf(vaf, { percent })),
    figure("depth", "Total DP", "Read depth", integer),
    {
      key: "altDepth",
      header: "Ref : Alt DP",
      numeric: true,
      cell: (row) => `${integer(row.refDepth)} : ${integer(row.altDepth)}`,
    },
    {
      key: "quality",
      header: "Var Qual",
      tip: "The caller's quality, and any filter that the call failed",
      numeric: true,
      cell: (row) => <QualityCell row={row} />,
    },
    figure("abq", "ABQ", "Mean base quality of the reads with the variant", decimal),
    {
      key: "variantType",
      header: "Type",
      cell: (row) => (
        <span class="row tight">
          {row.variantType}
          {row.splitReads && <Badge tip="Split reads support the call">SR</Badge>}
        </span>
      ),
    },
    {
      key: "position",
      header: "Chr:Position",
      cell: (row) => (
        <button
          type="button"
          class="link mono"
          data-tip="Show in IGV"
          onClick={() => showReads(row)}
        >
          {row.contig}:{row.position}
        </button>
      ),
    },
    { key: "alleles", header: "Variant", cell: (row) => <Code text={`${row.ref}>${row.alt}`} /> },
    {
      key: "dbsnp",
      header: "dbSNP",
      cell: (row) => row.dbsnp ? <Code text={row.dbsnp} /> : <NoEntry row={row} kind="dbsnp" />,
    },
    {
      key: "cosmic",
      header: "COSMIC",
      cell: (row) => row.cosmic ? <Code text={row.cosmic} /> : <NoEntry row={row} kind="cosmic" />,
    },
    {
      key: "variantId",
      header: "DB ID",
      numeric: true,
      cell: (row) => <span class="faint">{row.variantId}</span>,
    },
  ];
}
