import { join } from "node:path";
import type { CnvCall } from "../../contract/cnv.ts";
import { describeCnvGene } from "../../contract/cnv_words.ts";
import type { SampleCnvs } from "./assess_matrix.ts";
import { targetRatiosText } from "./target_ratios.ts";

export const CNV_TABLE = "cnvs.tsv";
export const CNV_TARGETS = "cnv_targets.tsv";
export const CNV_RESULT = "cnvs.json";

const COLUMNS: Record<string, (cnv: CnvCall) => string | number | null> = {
  chrom: (cnv) => cnv.contig,
  start: (cnv) => cnv.start,
  end: (cnv) => cnv.end,
  kind: (cnv) => cnv.cnvKind,
  copy_number: (cnv) => cnv.copyNumber,
  ratio: (cnv) => cnv.readRatio,
  observed: (cnv) => cnv.readsObserved,
  expected: (cnv) => cnv.readsExpected,
  targets: (cnv) => cnv.binCount,
  target_names: (cnv) => cnv.targetNames ?? null,
  log10_bayes_factor: (cnv) => cnv.bayesFactor,
  genes: (cnv) => cnv.geneDetails.map(describeCnvGene).join("; ") || null,
  cytoband: (cnv) => cnv.cytoband,
  omim_morbid: (cnv) => cnv.omimMorbid === null ? null : cnv.omimMorbid ? "yes" : "no",
  suggested_class: (cnv) => cnv.dosageLabel,
  class_reason: (cnv) => cnv.dosageReason,
  notes: (cnv) => cnv.notes.join(" ") || null,
};

export const CNV_COLUMNS = Object.keys(COLUMNS);

export function cnvCells(cnv: CnvCall): (string | number)[] {
  return Object.values(COLUMNS).map((read) => read(cnv) ?? ".");
}

/** Replaces a folder's CNV files. The table says so itself where it being empty is no result. */
export async function writeCnvFiles(folder: string, { targets, ...result }: SampleCnvs): Promise<void> {
  const { reason, warnings } = result.assessment;
  const lines = [
    ...reason ? [`# Copy number was not assessed. ${reason}`] : [],
    ...warnings.map((warning) => `# ${warning}`),
    ...[CNV_COLUMNS, ...result.calls.map(cnvCells)].map((cells) => cells.join("\t")),
  ];
  await Deno.mkdir(folder, { recursive: true });
  await Deno.writeTextFile(join(folder, CNV_TABLE), `${lines.join("\n")}\n`);
  await Deno.writeTextFile(join(folder, CNV_TARGETS), targetRatiosText(targets));
  await Deno.writeTextFile(join(folder, CNV_RESULT), `${JSON.stringify(result, null, 2)}\n`);
}
