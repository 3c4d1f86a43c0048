import { type Consequence, CONSEQUENCE_IMPACT, CONSEQUENCES } from "../../contract/consequences.ts";

export interface VariantFacts {
  /** Each gene in reach with its worst consequence. */
  pairs: { gene: string; consequence: Consequence }[];
  clinvarValue: number | null;
  acmgClass: number | null;
  maxAf: number | null;
}

export interface GeneFits {
  /** By symbol in upper case, 0 to 1. */
  byGene: Record<string, number>;
  /** The mean of those. It stands in for a gene without annotations, which is unknown and no mismatch. */
  unknown: number;
}

export interface VariantScore {
  /** 0 to 100. */
  score: number;
  /** The gene that gave it. */
  gene: string;
  evidence: number;
  fit: number | null;
}

function effectWeight(term: Consequence): number {
  const impact = CONSEQUENCE_IMPACT[term];
  if (impact === "HIGH") return 0.85;
  if (impact === "MODERATE") return 0.6;
  if (term.startsWith("splice_")) return 0.35;
  if (impact === "LOW") return 0.15;
  return /^(upstream|downstream|intergenic)/.test(term) ? 0.02 : 0.08;
}

/** The heaviest first. */
export const EFFECT_WEIGHTS = [...Map.groupBy(CONSEQUENCES, effectWeight)]
  .map(([weight, terms]) => ({ weight, terms })).sort((a, b) => b.weight - a.weight);

/** The first that applies. A variant without a frequency is not marked down. */
export const FREQUENCY_FACTORS = [
  { above: 0.05, factor: 0.05 },
  { above: 0.01, factor: 0.3 },
  { above: 0.001, factor: 0.7 },
];

/** By the higher of ClinVar's class and the ACMG class. These stand whatever the consequence and frequency. */
export const PATHOGENIC_EVIDENCE: Record<number, number> = { 5: 1, 4: 0.95 };
export const BENIGN_FACTORS: Record<number, number> = { 2: 0.25, 1: 0.1 };

/** What a gene that fits nothing keeps, so that a pathogenic variant there still outranks the noise. */
export const MISFIT_SHARE = 0.15;

/** The variant's evidence times its gene's fit, for the gene that gives most. Nothing for an unannotated call. */
export function scoreVariant(variant: VariantFacts, fits: GeneFits): VariantScore | undefined {
  const { pairs, clinvarValue, acmgClass, maxAf } = variant;
  const verdict = Math.max(clinvarValue ?? 0, acmgClass ?? 0);
  const rarity = FREQUENCY_FACTORS.find(({ above }) => (maxAf ?? 0) > above)?.factor ?? 1;
  const heaviest = Math.max(...pairs.map(({ consequence }) => effectWeight(consequence)));
  return pairs.map(({ gene, consequence }): VariantScore => {
    const effect = effectWeight(consequence);
    // A pathogenic class is about the gene that is hit, and says nothing of its neighbour.
    const evidence = (effect === heaviest ? PATHOGENIC_EVIDENCE[verdict] : undefined) ??
      effect * rarity * (BENIGN_FACTORS[verdict] ?? 1);
    const fit = fits.byGene[gene.toUpperCase()] ?? null;
    const score = 100 * evidence * (MISFIT_SHARE + (1 - MISFIT_SHARE) * (fit ?? fits.unknown));
    return { score, gene, evidence, fit };
  }).sort((a, b) => b.score - a.score)[0];
}
