import type { Allele } from "./effects.ts";

/** A person of a pedigree. Each parent that is named is in the pedigree too, with a sample or without. */
export interface PedigreeMember {
  individual: string;
  father: string | null;
  mother: string | null;
  sex: "male" | "female" | null;
  /** Null where the status is not known, which is not the same as unaffected. */
  affected: boolean | null;
}

/** `ref` lacks this allele, though it may have a third. `absent` is a site on Y in a female. */
export const GENOTYPE_CALLS = {
  ref: "Reference",
  het: "Heterozygous",
  hom: "Homozygous",
  hemi: "Hemizygous",
  carried: "Seen, zygosity unknown",
  unknown: "Not covered",
  absent: "No such chromosome",
} as const;
export type GenotypeCall = keyof typeof GENOTYPE_CALLS;

/** One member at one allele. A figure that is not known is absent, never zero. */
export interface MemberGenotype {
  call: GenotypeCall;
  depth?: number;
  altDepth?: number;
  /** GQ. */
  quality?: number;
  /** The member's call failed a FILTER. */
  filtered?: true;
}

export interface FamilyAllele {
  allele: Allele;
  /** In the order of the members. */
  genotypes: MemberGenotype[];
}

export const INHERITANCE_MODES = {
  deNovo: "De novo",
  dominant: "Dominant",
  recessive: "Recessive",
  compound: "Compound heterozygous",
  xLinked: "X-linked",
} as const;
export type InheritanceMode = keyof typeof INHERITANCE_MODES;

/** `uncertain`: nothing rules the mode out, but a genotype that it rests on is missing, doubtful or unexpected. */
export type Fit = "fits" | "uncertain";

/** Where the proband's copy of an allele came from. */
export type Origin = "father" | "mother" | "deNovo" | "unknown";

/** A list of somatic calls may leave out only `germline`. */
const PAIR_VERDICTS = {
  somatic: "Somatic",
  germline: "Germline",
  inNormal: "Also in the normal, at a low fraction",
  notCovered: "Normal not covered well enough",
} as const;
export type PairVerdict = keyof typeof PAIR_VERDICTS;

const SURE_DEPTH = 10;
const SURE_QUALITY = 20;

export function isCarrier({ call }: MemberGenotype): boolean {
  return call === "het" || call === "hom" || call === "hemi" || call === "carried";
}

export function altFraction({ depth, altDepth }: MemberGenotype): number | undefined {
  return depth && altDepth !== undefined ? Math.min(1, altDepth / depth) : undefined;
}

/** Whether a genotype may be relied on to rule a variant out. */
export function isSure(genotype: MemberGenotype): boolean {
  const { call, depth, altDepth = 0, quality, filtered } = genotype;
  if (call === "absent") return true;
  if (call === "unknown" || call === "carried" || filtered) return false;
  if ((depth ?? SURE_DEPTH) < SURE_DEPTH || (quality ?? SURE_QUALITY) < SURE_QUALITY) return false;
  const fraction = altFraction(genotype);
  // Tools that merge VCFs write a bare 0/0 wherever a sample had no line.
  if (fraction === undefined) return call !== "ref" || depth !== undefined || quality !== undefined;
  if (call === "ref") return altDepth < 2 || fraction < 0.03;
  return call === "het" ? fraction >= 0.2 && fraction <= 0.8 : fraction > 0.8;
}
