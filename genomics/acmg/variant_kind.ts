import type { TranscriptEffect } from "../../contract/effects.ts";

/** The kinds of change that the criteria tell apart. */
export type VariantKind =
  | "ablation"
  | "splice"
  | "startLost"
  | "truncating"
  | "stopLost"
  | "inFrame"
  | "missense"
  | "synonymous"
  | "intronic"
  | "other";

export function variantKind({ consequences, cdsPosition, hgvsc }: TranscriptEffect): VariantKind {
  const has = (term: typeof consequences[number]): boolean => consequences.includes(term);
  if (has("transcript_ablation")) return "ablation";
  if (has("start_lost")) return "startLost";
  if (has("splice_acceptor_variant") || has("splice_donor_variant")) return "splice";
  if (has("stop_gained")) return "truncating";
  // A deletion that runs from the CDS past one of its ends may have no term that says so.
  const leavesCds = cdsPosition?.includes("?") && hgvsc?.includes("del") !== false &&
    !has("start_retained_variant");
  if (leavesCds && has("5_prime_UTR_variant")) return "startLost";
  if (leavesCds && has("coding_sequence_variant")) return "truncating";
  if (has("stop_lost")) return "stopLost";
  if (has("frameshift_variant")) return "truncating";
  if (has("stop_retained_variant")) return "other";
  if (has("inframe_deletion") || has("inframe_insertion") || has("protein_altering_variant")) {
    return "inFrame";
  }
  if (has("missense_variant")) return "missense";
  if (has("synonymous_variant")) return "synonymous";
  return has("intron_variant") && !has("non_coding_transcript_variant") ? "intronic" : "other";
}

export function isNull(kind: VariantKind): boolean {
  return kind === "ablation" || kind === "splice" || kind === "startLost" || kind === "truncating";
}

export function isNearSpliceSite({ consequences }: TranscriptEffect): boolean {
  return consequences.some((term) => term.startsWith("splice_"));
}

/** The first and last residue that a change touches. */
export function residuesOf({ proteinPosition }: TranscriptEffect): [first: number, last: number] | undefined {
  const numbers = proteinPosition?.match(/\d+/g)?.map(Number);
  return numbers && [numbers[0], numbers.at(-1)!];
}
