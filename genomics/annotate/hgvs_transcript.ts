import type { TranscriptLayout } from "../genes/transcript_layout.ts";
import { reverseComplement } from "../genome/sequence.ts";
import type { Change, StrandedChange } from "./stranded_change.ts";

/** The c. or n. name of a change already shifted 3'. Nothing if it reaches outside the transcript. */
export function hgvsTranscript(
  change: Change,
  strand: StrandedChange,
  layout: TranscriptLayout,
): string | undefined {
  const { start, end, ref, alt } = change;
  if (ref === "") {
    const copied = start - alt.length;
    if (copied >= layout.start && strand.bases(copied, end) === alt) return name(layout, copied, end, "dup");
    return name(layout, end, start, `ins${alt}`);
  }
  if (alt === "") return name(layout, start, end, "del");
  if (ref.length === 1 && alt.length === 1) {
    // Where the first codon is incomplete, Ensembl counts its missing bases for coding substitutions alone.
    const cds = layout.transcript.missingBases > 0
      ? layout.cdsPosition(layout.cdnaPosition(start))
      : undefined;
    return cds === undefined ? name(layout, start, end, `${ref}>${alt}`) : `c.${cds}${ref}>${alt}`;
  }
  const isInversion = ref.length === alt.length && alt === reverseComplement(ref);
  return name(layout, start, end, isInversion ? "inv" : `delins${alt}`);
}

function name(layout: TranscriptLayout, start: number, end: number, edit: string): string | undefined {
  if (start < layout.start || end > layout.end) return undefined;
  const range = start === end ? locate(layout, start) : `${locate(layout, start)}_${locate(layout, end)}`;
  return `${layout.coding ? "c" : "n"}.${range}${edit}`;
}

/** An intronic base counts from the nearer exon; the middle one from the exon before it. */
function locate(layout: TranscriptLayout, position: number): string {
  const index = layout.exonFrom(position);
  const next = layout.exons[index].start;
  if (position >= next) return locateExonic(layout, position);
  const previous = layout.exons[index - 1].end;
  return position - previous <= next - position
    ? `${locateExonic(layout, previous)}+${position - previous}`
    : `${locateExonic(layout, next)}-${next - position}`;
}

function locateExonic(layout: TranscriptLayout, position: number): string {
  const cdna = layout.cdnaPosition(position)!;
  const { coding } = layout;
  if (!coding) return `${cdna}`;
  if (cdna > coding.cdnaEnd) return `*${cdna - coding.cdnaEnd}`;
  return `${cdna - coding.cdnaStart + (cdna >= coding.cdnaStart ? 1 : 0)}`;
}
