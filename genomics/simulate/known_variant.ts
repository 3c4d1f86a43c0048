import type { Allele } from "../../contract/effects.ts";
import type { Random } from "./random.ts";

export type VariantKind =
  | "noncoding"
  | "synonymous"
  | "missense"
  | "inframe"
  | "nonsense"
  | "frameshift"
  | "splice_donor"
  | "splice_acceptor";

export type Significance =
  | "Pathogenic"
  | "Pathogenic/Likely_pathogenic"
  | "Likely_pathogenic"
  | "Uncertain_significance"
  | "Conflicting_classifications_of_pathogenicity"
  | "Likely_benign"
  | "Benign/Likely_benign"
  | "Benign";

export interface Assertion {
  significance: Significance;
  stars: 0 | 1 | 2 | 3;
}

/** The alleles counted in each of gnomAD's genetic ancestry groups. */
export const POPULATION_SIZES = {
  afr: 33_000,
  amr: 44_000,
  asj: 26_000,
  eas: 39_000,
  fin: 53_000,
  mid: 5_600,
  nfe: 1_100_000,
  remaining: 60_000,
  sas: 86_000,
};
export type Population = keyof typeof POPULATION_SIZES;
export const POPULATIONS = Object.keys(POPULATION_SIZES) as Population[];
export type AlleleCounts = Record<Population, number>;

/** A variant that the made-up databases hold. */
export interface KnownVariant {
  allele: Allele;
  gene: string;
  kind: VariantKind;
  counts?: AlleleCounts;
  clinvar?: Assertion;
}

/** The ids are far above the real ones, so a link to the real database finds nothing. */
export interface NumberedVariant extends KnownVariant {
  rs: number;
  clinvarId: number;
}

/** Counts around one frequency, drifting between the groups. At least one allele is seen. */
export function alleleCounts(frequency: number, random: Random): AlleleCounts {
  const entries = POPULATIONS.map((population) => {
    const odds = frequency / (1 - frequency) * Math.exp(random.normal(0, population === "nfe" ? 0.1 : 0.45));
    const count = Math.round(POPULATION_SIZES[population] * odds / (1 + odds));
    return [population, population === "nfe" ? Math.max(count, 1) : count];
  });
  return Object.fromEntries(entries) as AlleleCounts;
}

export function frequencyIn(variant: KnownVariant, population: Population): number {
  return (variant.counts?.[population] ?? 0) / POPULATION_SIZES[population];
}

export function isCommon(variant: KnownVariant): boolean {
  return frequencyIn(variant, "nfe") >= 0.01;
}

export function isPathogenic({ clinvar }: KnownVariant): boolean {
  return /^(Likely_pathogenic|Pathogenic)/.test(clinvar?.significance ?? "");
}

export function isBenign({ clinvar }: KnownVariant): boolean {
  return /^(Likely_benign|Benign)/.test(clinvar?.significance ?? "");
}
