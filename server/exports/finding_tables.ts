import type { PolyTRow } from "../../contract/api/poly_t.ts";
import { chosenBesideVariants } from "../../contract/chosen_findings.ts";
import type { CnvAssessment } from "../../contract/cnv.ts";
import type { CnvFinding } from "../../contract/cnv_findings.ts";
import { CNV_KIND_LABELS, describeCnvGene } from "../../contract/cnv_words.ts";
import { SELECTION_STATE, type Tab } from "../../contract/variant_grid.ts";
import type { Actor } from "../accounts/actor.ts";
import { readCnvAssessment } from "../cnv/read_cnv_assessment.ts";
import type { Db } from "../db/database.ts";
import { otherFindings } from "../findings/other_findings.ts";
import type { GridPlan } from "../variants/grid_plan.ts";
import type { CellValue, Table } from "./formats/table.ts";
import { SELECTION_WORDS } from "./variant_table.ts";

type Column<Row> = [label: string, width: number, read: (row: Row) => CellValue];
type Assessed = CnvAssessment & { sampleName: string; found: number };

const CNV_COLUMNS: Column<CnvFinding>[] = [
  ["Sample", 14, (row) => row.sampleName],
  ["Selection", 12, (row) => SELECTION_WORDS[row.selectionState] ?? null],
  ["Class A", 10, (row) => row.classA],
  ["Class B", 10, (row) => row.classB],
  ["Dosage class", 15, (row) => row.dosageClass],
  ["Type", 13, (row) => CNV_KIND_LABELS[row.cnvKind]],
  ["Genes", 32, (row) => row.geneDetails.map(describeCnvGene).join("; ")],
  ["Chromosome", 14, (row) => row.contig],
  ["Start", 12, (row) => row.start],
  ["End", 12, (row) => row.end],
  ["Length", 11, (row) => row.length],
  ["Cytoband", 12, (row) => row.cytoband],
  ["Copies", 10, (row) => row.copyNumber],
  ["Normal copies", 16, (row) => row.normalCopyNumber],
  ["Read ratio", 13, (row) => row.readRatio],
  ["Reads observed", 17, (row) => row.readsObserved],
  ["Reads expected", 17, (row) => row.readsExpected],
  ["Targets", 10, (row) => row.binCount],
  ["Bayes factor (log10)", 22, (row) => row.bayesFactor],
  ["OMIM morbid", 15, (row) => row.omimMorbid],
  ["Dosage reason", 40, (row) => row.dosageReason],
  ["Cautions", 40, (row) => row.notes.join(" ")],
  ["Class A by", 18, (row) => row.classAUser],
  ["Class A note", 24, (row) => row.classANote],
  ["Class B by", 18, (row) => row.classBUser],
  ["Class B note", 24, (row) => row.classBNote],
];

const ASSESSMENT_COLUMNS: Column<Assessed>[] = [
  ["Sample", 14, (row) => row.sampleName],
  ["Assessed", 12, (row) => row.assessed],
  ["CNVs", 8, (row) => row.assessed || row.found > 0 ? row.found : null],
  ["Targets", 10, (row) => row.targetCount],
  ["Targets not assessed", 22, (row) => row.assessed ? row.unassessedCount : null],
  ["May still change", 18, (row) => row.pending],
  ["Notes", 80, (row) => [row.reason, ...row.warnings].filter(Boolean).join(" ")],
];

const POLY_T_COLUMNS: Column<PolyTRow>[] = [
  ["Sample", 14, (row) => row.sampleName],
  [
    "Selection",
    12,
    (row) =>
      row.readyForReport
        ? SELECTION_WORDS[SELECTION_STATE[row.signedOut ? "signedOut" : "preselected"]]
        : null,
  ],
  ["Genotype", 24, (row) => row.polyT],
  ["Spanning reads", 17, (row) => row.coverage],
  ["First allele's share", 21, (row) => row.vaf],
  ["Confidence", 13, (row) => row.prediction === null ? null : row.prediction === 1 ? "HIGH" : "LOW"],
  ["Notes", 60, (row) => [row.reason, ...row.doubts].filter(Boolean).join(" ")],
];

/**
 * The CNVs and PolyT genotypes that go with a list of variants, by the name of their sheet. A filtered list has
 * none: its rules do not apply to them, and one narrowed to some genes must not carry findings in others.
 */
export async function findingTables(
  db: Db,
  actor: Actor,
  { scope: { samples }, whole }: GridPlan,
  tab: Tab | undefined,
): Promise<Record<string, Table>> {
  const all = await otherFindings(db, actor, samples.map(({ sampleId }) => sampleId));
  const listed = whole ? { cnvs: all.cnvData, polyT: all.polyTData } : chosenBesideVariants(tab, all);
  if (!listed) return {};
  // Without this, a sample that was never assessed would look like one without a CNV.
  const assessments: Assessed[] = [];
  for (const { sampleId, sampleName } of whole ? samples : []) {
    const found = all.cnvData.filter((cnv) => cnv.sampleId === sampleId).length;
    assessments.push({ ...await readCnvAssessment(db, sampleId), sampleName, found });
  }
  return {
    ...sheet("CNVs", CNV_COLUMNS, listed.cnvs),
    ...sheet("CNV assessment", ASSESSMENT_COLUMNS, assessments),
    ...sheet("PolyT", POLY_T_COLUMNS, listed.polyT),
  };
}

function sheet<Row>(name: string, columns: Column<Row>[], rows: Row[]): Record<string, Table> {
  if (rows.length === 0) return {};
  const batches = ReadableStream.from([rows.map((row) => columns.map(([, , read]) => read(row)))]);
  return { [name]: { columns: columns.map(([label, width]) => ({ label, width })), batches } };
}
