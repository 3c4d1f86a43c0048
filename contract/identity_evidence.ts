/** What a sample's data say of its sex. */
export interface SexEstimate {
  /** Absent with too few sites, or where the signs disagree. */
  sex?: "male" | "female";
  /** Some signs say male and others female. */
  mixed?: true;
  /** The evidence, or what is lacking, as a sentence. */
  basis: string;
}

/** Some of a sample's autosomal SNVs, at most about 12 kB. It identifies a person: erase it with them. */
export interface Fingerprint {
  assembly: string;
  /** Equal for samples that were read over the same targets, so that a missing call means reference. */
  panel?: string;
  tumour: boolean;
  /** Only sites whose hash is at most this were kept. */
  cutoff: number;
  sites: string;
}

const MATCH_VERDICTS = {
  same: "The same person, or an identical twin",
  alike: "The same person or a close relative: too few sites to tell which",
  different: "Different people",
  unclear: "Too few sites to tell",
} as const;

export interface FingerprintMatch {
  verdict: keyof typeof MATCH_VERDICTS;
  sites: number;
  differing: number;
}

/** One check of a family's genotypes against its pedigree. */
export interface PedigreeCheck {
  /** Two people; for Mendelian errors the child, the father and the mother. */
  individuals: string[];
  kind: "kinship" | "mendelian";
  verdict: "agrees" | "conflicts" | "tooFewSites";
  /** Autosomal SNVs at which all are sure and at least one has the allele. */
  sites: number;
  /** Opposite homozygotes (IBS0), or Mendelian errors. */
  errors: number;
  /** KING-robust: 0.5 for one person, 0.25 for first-degree relatives, about 0 or less for strangers. */
  kinship?: number;
  /** Absent where the pedigree does not link the two. */
  expectedKinship?: number;
  /** For `conflicts`, the quality warning. */
  message: string;
}
