import type { CnvCall } from "../../contract/cnv.ts";
import type { GeneSummary } from "../../contract/evidence.ts";
import type { TouchedGene } from "./touched_genes.ts";

export type Suggestion = [dosageClass: number, reason: string];

export type DosageGene = TouchedGene & { facts?: Partial<GeneSummary> };
type CodingGene = DosageGene & Required<Pick<TouchedGene, "coding">>;

/** ClinGen's scores. */
const SCORE = { sufficient: 3, recessive: 30, unlikely: 40 };
/** So many coding genes make a CNV likely pathogenic, whichever they are. */
const MANY_GENES = { deletion: 35, duplication: 50 };
/** An in-frame loss of less of a protein than this may leave it working. */
const SMALL_SHARE = 0.1;

/** The highest class that any one gene, or the number of genes, supports. */
export function suggestClass(
  { cnvKind, copyNumber }: Pick<CnvCall, "copyNumber"> & { cnvKind: "deletion" | "duplication" },
  genes: DosageGene[],
): Suggestion {
  const coding = genes.filter((gene): gene is CodingGene => Boolean(gene.coding?.inside));
  if (coding.length === 0) return [3, "No coding sequence lies within its known extent."];
  const suggestions = coding.map((gene) =>
    cnvKind === "deletion" ? judgeLoss(gene, copyNumber) : judgeGain(gene)
  );
  if (coding.length >= MANY_GENES[cnvKind]) suggestions.push([4, `It spans ${coding.length} coding genes.`]);
  const highest = Math.max(...suggestions.map(([value]) => value));
  const reasons = suggestions.filter(([value]) => value === highest).map(([, reason]) => reason);
  const more = reasons.length > 3 ? [`And ${reasons.length - 3} more.`] : [];
  return [highest, [...reasons.slice(0, 3), ...more].join(" ")];
}

function judgeLoss({ gene, whole, coding, facts }: CodingGene, copyNumber: number | null): Suggestion {
  const score = facts?.haploinsufficiency;
  const isRecessive = score === SCORE.recessive ||
    copyNumber === 0 && facts?.inheritance?.some((mode) => mode === "AR" || mode === "XLR");
  if (score !== SCORE.sufficient && !isRecessive) {
    // ClinGen's verdict is on losing one copy.
    if (score === SCORE.unlikely && copyNumber !== 0) {
      return [2, `ClinGen finds ${gene} unlikely to be dosage sensitive.`];
    }
    return [3, unproven(gene, score, "haploinsufficiency")];
  }
  const carrier = score === SCORE.recessive && copyNumber !== 0
    ? " Look for a variant on the other copy."
    : "";
  const subject = `${gene} ${
    score === SCORE.sufficient ? "is haploinsufficient" : "causes a recessive disease"
  }`;
  const because = (value: number, loss: string): Suggestion => [value, `${subject}, ${loss}.${carrier}`];
  if (whole) {
    return because(score === SCORE.sufficient || score === SCORE.recessive ? 5 : 4, "and is lost whole");
  }
  if (coding.hasFirstExon) return because(4, "and loses its first coding exon");
  const isSmall = coding.inside < SMALL_SHARE * coding.total;
  if (isSmall && coding.onlyLastExon) {
    return because(3, "but loses only its last coding exon, under 10% of the protein");
  }
  if (isSmall && coding.wholeExons && !coding.hasLastExon && coding.inside % 3 === 0) {
    return because(3, "but the loss is in frame and under 10% of the protein");
  }
  const shifts = coding.wholeExons && !coding.hasLastExon && coding.inside % 3 !== 0;
  const share = Math.ceil(100 * coding.inside / coding.total);
  return because(
    4,
    shifts ? "and the loss shifts its reading frame" : `and loses ${share}% of its coding sequence`,
  );
}

function judgeGain({ gene, whole, coding, facts }: CodingGene): Suggestion {
  if (whole) {
    const score = facts?.triplosensitivity;
    if (score === SCORE.sufficient) return [5, `${gene} is triplosensitive, and is gained whole.`];
    if (score === SCORE.unlikely) return [2, `ClinGen finds ${gene} unlikely to be dosage sensitive.`];
    return [3, unproven(gene, score, "triplosensitivity")];
  }
  if (coding.hasFirstExon || coding.hasLastExon) {
    return [3, `The gain reaches an end of ${gene}, so a whole copy may remain.`];
  }
  const score = facts?.haploinsufficiency;
  if (score !== SCORE.sufficient && score !== SCORE.recessive) {
    return [3, unproven(gene, score, "haploinsufficiency")];
  }
  return coding.wholeExons && coding.inside % 3 !== 0
    ? [4, `Loss of ${gene} causes disease, and the gain shifts its reading frame if it lies in tandem.`]
    : [3, `Loss of ${gene} causes disease, but the gain within it is not known to shift the reading frame.`];
}

function unproven(gene: string, score: number | undefined, property: string): string {
  return score === undefined
    ? `ClinGen has not rated the ${property} of ${gene}.`
    : `ClinGen has not established ${property} for ${gene} (score ${score}).`;
}
