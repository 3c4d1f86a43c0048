import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { sortTargets } from "../formats/read_targets.ts";
import type { GeneModel } from "../genes/gene_model.ts";
import { basesIn, codingWithin, type Contig, loadTargets, mergeTargets, type Target } from "./targets.ts";

export interface Regions {
  /** Where variants are called: padded, and without overlaps. */
  calling: Target[];
  /** Where coverage is measured. */
  targets: Target[];
  warnings: string[];
}

/** Picard holds a number for each target base, and the gaps of a whole genome are too many to read. */
const MAX_MEASURED_BASES = 250_000_000;

/** Without a targets file, the whole reference is the target. */
export async function planRegions(
  file: InputFile | undefined,
  contigs: Contig[],
  padding: number,
  genes?: GeneModel,
): Promise<Regions> {
  const { targets, warnings } = file ? await loadTargets(file, { manifest: { contigs } }) : {
    targets: contigs.map(({ name, length }) => ({ contig: name, start: 0, end: length, name })),
    warnings: [],
  };
  const calling = mergeTargets(targets, padding, contigs);
  const merged = mergeTargets(targets, 0, contigs);
  if (basesIn(merged) <= MAX_MEASURED_BASES) {
    return { calling, targets, warnings };
  }

  const exons = genes ? merged.flatMap((region) => codingExons(region, genes)) : [];
  if (exons.length === 0) {
    throw new InputError(
      "Over more than 250 million bases, coverage is measured on the coding exons, and this reference has none. " +
        "Add genes to the reference, or give narrower targets.",
    );
  }
  return {
    calling,
    targets: sortTargets(exons, contigs.map(({ name }) => name)),
    warnings: [
      ...warnings,
      "Variants were called throughout, but coverage was measured on coding exons only.",
    ],
  };
}

/** Of each gene's preferred coding transcript. */
function codingExons(region: Target, genes: GeneModel): Target[] {
  const coding = genes.overlapping(region.contig, region.start + 1, region.end)
    .filter(({ cdsStart }) => cdsStart !== undefined);
  return [...Map.groupBy(coding, ({ gene }) => gene)].flatMap(([name, [preferred]]) =>
    codingWithin(region, preferred).map((exon) => ({ ...exon, name }))
  );
}
