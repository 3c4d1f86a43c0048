import type { Consequence } from "../../contract/consequences.ts";
import type { Span } from "../genes/transcript.ts";
import type { TranscriptLayout } from "../genes/transcript_layout.ts";
import { type Change, overlaps } from "./stranded_change.ts";

/** No spliceosome removes so little: gene models use such gaps to step over an error in the genome. */
const LONGEST_FALSE_INTRON = 12;
const EXONIC_SPLICE_REGION = 3;

/** Adds the intron and splicing terms of a change. */
export function addSpliceTerms(
  terms: Consequence[],
  change: Change,
  layout: TranscriptLayout,
  touchesExon: boolean,
): void {
  const { exons } = layout;
  let [donor, acceptor, fifthBase, donorRegion, region, tract, intronic] = [
    false,
    false,
    false,
    false,
    false,
    false,
    false,
  ];
  for (const part of changedParts(change)) {
    const isInsertion = part.end < part.start;
    for (
      let next = Math.max(1, layout.exonFrom(part.start - EXONIC_SPLICE_REGION - 1));
      next < exons.length;
      next++
    ) {
      const first = exons[next - 1].end + 1;
      const last = exons[next].start - 1;
      if (first - EXONIC_SPLICE_REGION > part.end) break;
      if (last - first < LONGEST_FALSE_INTRON && overlaps(part, first, last) || last < first) continue;

      const besideSite = isInsertion && (part.start === first + 2 || part.end === last - 2);
      const besideExon = isInsertion && (part.start === first || part.end === last);
      donor ||= overlaps(part, first, first + 1);
      acceptor ||= overlaps(part, last - 1, last);
      fifthBase ||= overlaps(part, first + 4, first + 4);
      donorRegion ||= overlaps(part, first + 2, first + 5);
      intronic ||= besideSite || overlaps(part, first + 2, last - 2);
      tract ||= isInsertion ? overlaps(part, last - 17, last - 1) : overlaps(part, last - 16, last - 2);
      region ||= besideSite || besideExon || overlaps(part, first + 2, first + 7) ||
        overlaps(part, last - 7, last - 2) || overlaps(part, first - EXONIC_SPLICE_REGION, first - 1) ||
        overlaps(part, last + 1, last + EXONIC_SPLICE_REGION);
    }
  }
  if (acceptor) terms.push("splice_acceptor_variant");
  if (donor) terms.push("splice_donor_variant");
  if (fifthBase) terms.push("splice_donor_5th_base_variant");
  else if (donorRegion) terms.push("splice_donor_region_variant");
  else if (region && !donor && !acceptor) terms.push("splice_region_variant");
  if (tract && !touchesExon) terms.push("splice_polypyrimidine_tract_variant");
  if (intronic) terms.push("intron_variant");
}

/** A multi-base substitution may leave bases within it, a splice site's among them, as they were. */
function changedParts(change: Change): Span[] {
  const { start, ref, alt } = change;
  if (ref.length !== alt.length || ref.length < 3) return [change];
  return [...ref].flatMap((base, i) => base === alt[i] ? [] : [{ start: start + i, end: start + i }]);
}
