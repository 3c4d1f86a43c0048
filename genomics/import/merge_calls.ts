import type { CallSupport } from "../../contract/calls.ts";
import type { InputWarnings } from "../formats/input_warnings.ts";
import { quote } from "../formats/quote.ts";
import type { PlacedCall } from "./placed_call.ts";

/** Makes one call of two that normalise to the same allele. */
export function mergeCalls(first: PlacedCall, second: PlacedCall, warnings: InputWarnings): PlacedCall {
  const kept = compareSupport(second.support, first.support) > 0 ? second : first;
  const { contig, position, ref, alt } = kept.allele;
  const { line, text } = second.record;
  const repeat = `the allele ${
    quote(`${contig}:${position} ${ref}>${alt}`)
  } is also on line ${first.record.line}`;
  const zygosities = [first.support.zygosity, second.support.zygosity];

  // A line that is there twice is one observation; two spellings may be the two copies of a chromosome.
  const sameObservation = line !== first.record.line && text === first.record.text;
  const conflict = !sameObservation && zygosities.includes("het") && !zygosities.includes("unknown");
  if (!conflict && !first.zygosityInDoubt) {
    warnings.add(line, `${repeat}. The better supported call is kept.`, "repeated allele");
    return kept;
  }
  const doubt = zygosities.includes("hom")
    ? "only one is homozygous"
    : "both are heterozygous, so together they may be homozygous";
  warnings.add(line, `${repeat}; ${doubt}. One call is kept, with its zygosity unknown.`, doubt);
  return {
    ...kept,
    support: { ...kept.support, genotype: "./1", zygosity: "unknown" },
    zygosityInDoubt: true,
  };
}

/** A call that failed no filter comes first, or its twin's FILTER could hide it. */
function compareSupport(a: CallSupport, b: CallSupport): number {
  return Number(!a.filters?.length) - Number(!b.filters?.length) ||
    (a.altDepth ?? -1) - (b.altDepth ?? -1) ||
    (a.quality ?? -1) - (b.quality ?? -1);
}
