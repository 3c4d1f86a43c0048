import type { VariantType } from "../../contract/effects.ts";
import { sharedPrefixLength, sharedSuffixLength } from "./sequence.ts";

/** The kind of change that is left once the bases that REF and ALT share at either end are set aside. */
export function variantType({ ref, alt }: { ref: string; alt: string }): VariantType {
  const prefix = sharedPrefixLength(ref, alt);
  const shared = prefix + sharedSuffixLength(ref, alt, prefix);
  if (ref.length === alt.length) return ref.length - shared > 1 ? "MNV" : "SNV";
  if (ref.length === shared) return "insertion";
  return alt.length === shared ? "deletion" : "delins";
}
