/**
 * `placeholder` is a gVCF's stand-in for any other allele; `spanning` is `*`, a base deleted by an earlier record.
 * `bases` includes IUPAC codes, which reference genomes and public catalogues hold in a few places.
 */
export type AltKind = "bases" | "placeholder" | "spanning" | "symbolic" | "breakend";

export const BASES = /^[ACGTNRYSWKMBDHV]+$/i;
const BREAKEND = /^(?:[ACGTN.]+([[\]])[^\s[\]]+\1|([[\]])[^\s[\]]+\2[ACGTN.]+|\.[ACGTN]+|[ACGTN]+\.)$/i;

/** What an ALT allele stands for, or nothing when it is malformed. */
export function altKind(alt: string): AltKind | undefined {
  if (BASES.test(alt)) return "bases";
  if (alt === "*") return "spanning";
  // <X> is the placeholder of samtools before 1.3.
  if (alt === "<NON_REF>" || alt === "<*>" || alt === "<X>") return "placeholder";
  if (/^[ACGTN]?<[^<>]+>$/i.test(alt)) return "symbolic";
  return BREAKEND.test(alt) ? "breakend" : undefined;
}
