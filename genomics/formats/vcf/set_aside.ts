import type { CallSupport } from "../../../contract/calls.ts";
import type { AltKind } from "./alt_kind.ts";
import type { AlleleGenotype } from "./genotype.ts";
import type { SampleFields } from "./sample_fields.ts";

export const SET_ASIDE = {
  notCarried: "The sample's genotype does not include the allele",
  noEvidence: "No genotype and no ALT reads",
  refCall: "No genotype, and the caller judged it reference (RefCall)",
  spanning: "Covered by a deletion on another line (*)",
  sameAsRef: "ALT is the same as REF",
  symbolic: "Structural variant written as a symbol, such as <INV>, or a <DEL> or <DUP> without an end",
  copyNumber: "Copy-number variant, listed in the CNV table",
  breakend: "Breakend of a rearrangement",
  duplicate: "The same allele as another call",
} as const;

export type SetAsideReason = typeof SET_ASIDE[keyof typeof SET_ASIDE];

interface Candidate {
  alt: string;
  kind: AltKind;
  genotype?: AlleleGenotype;
  support: CallSupport;
  fields: SampleFields;
}

/** Why an allele is not a small variant of this sample; nothing when it is one. */
export function whySetAside({ alt, kind, genotype, support, fields }: Candidate): SetAsideReason | undefined {
  if (kind === "spanning") return SET_ASIDE.spanning;
  if (genotype?.carried === "no") return SET_ASIDE.notCarried;
  if (kind === "symbolic" || kind === "breakend") return SET_ASIDE[kind];
  if (alt === fields.record.ref) return SET_ASIDE.sameAsRef;
  if (genotype?.carried === "yes") return undefined;
  if (support.filters?.includes("RefCall")) return SET_ASIDE.refCall;
  if (fields.keys.size === 0) return undefined;

  const reads = support.altDepth ?? support.vaf;
  if (reads !== undefined) return reads > 0 ? undefined : SET_ASIDE.noEvidence;
  // A caller that writes no GT, and counts reads in fields unknown to us, still meant the line as a call.
  const speaks = fields.values.some((value) => /[^.,/|]/.test(value));
  return speaks && !fields.keys.has("GT") ? undefined : SET_ASIDE.noEvidence;
}
