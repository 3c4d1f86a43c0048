import type { VariantRow } from "./api/variant_row.ts";
import { TRANSCRIPT_CAUTIONS } from "./transcript_cautions.ts";

const FLAGS = {
  refMismatch: "REF differs from the reference genome",
  unannotated: "Outside the reference, so not annotated",
  sharesCodon: "Another call changes the same codon",
  worseElsewhere: "More severe on another transcript",
  homopolymer: "In a homopolymer",
  repeat: "In a tandem repeat",
  splitReads: "Supported by split reads",
} as const;
const FLAG_FIELDS = Object.keys(FLAGS) as (keyof typeof FLAGS)[];

/** What a reader should know before relying on a call, in words. */
export function callFlags(
  call: Pick<VariantRow, keyof typeof FLAGS | "partOf" | "transcriptCaution">,
): string[] {
  const flags: string[] = FLAG_FIELDS.filter((flag) => call[flag]).map((flag) => FLAGS[flag]);
  if (call.transcriptCaution) flags.unshift(TRANSCRIPT_CAUTIONS[call.transcriptCaution]);
  return call.partOf ? [...flags, `One base of the substitution ${call.partOf}`] : flags;
}
