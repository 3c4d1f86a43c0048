import type { Allele, TranscriptEffect } from "../../contract/effects.ts";
import { type Change, StrandedChange, trimmedChange } from "../annotate/stranded_change.ts";
import { cdsLength, type Transcript } from "../genes/transcript.ts";
import type { Genome } from "../genome/genome.ts";
import { effectOn } from "./known_variants.ts";
import { isNull, residuesOf, type VariantKind, variantKind } from "./variant_kind.ts";

export interface Placed {
  kind: VariantKind;
  /** In stranded positions. */
  change: Change;
  effect: TranscriptEffect;
}

/**
 * An indel in a repeat gives the same sequence wherever in the repeat it is put. A splice site or a stop codon that
 * one placement leaves whole is whole, so the milder of the two outermost placements is the true one.
 */
export function mildestPlacement(allele: Allele, transcript: Transcript, genome: Genome): Placed {
  const { contig, strand } = transcript;
  const left = trimmedChange(allele);
  const placements = [left, new StrandedChange(left, 1, contig, genome).shifted(Infinity)].map(
    (change): Placed => {
      const effect = effectOn(transcript, change, genome);
      const kind = variantKind(effect);
      // A deletion that takes the stop codon may begin well before it.
      const truncates = kind === "stopLost" && change.ref.length > change.alt.length &&
        (residuesOf(effect)?.[0] ?? Infinity) < cdsLength(transcript) / 3 - 1;
      return {
        kind: truncates ? "truncating" : kind,
        change: new StrandedChange(change, strand, contig, genome),
        effect,
      };
    },
  );
  return placements.sort((a, b) => harm(a.kind) - harm(b.kind) || b.change.start - a.change.start)[0];
}

function harm(kind: VariantKind): number {
  if (isNull(kind)) return kind === "splice" ? 3 : 2;
  return kind === "stopLost" ? 1 : 0;
}
