import type { Span } from "../genes/transcript.ts";
import type { TranscriptLayout } from "../genes/transcript_layout.ts";

/** Where a change's two ends fall on the spliced transcript. An end in an intron or UTR has no position there. */
export interface Placement {
  cdnaStart?: number;
  cdnaEnd?: number;
  cdsStart?: number;
  cdsEnd?: number;
}

export function place(change: Span, layout: TranscriptLayout): Placement {
  let cdnaStart = layout.cdnaPosition(change.start);
  let cdnaEnd = change.end === change.start ? cdnaStart : layout.cdnaPosition(change.end);
  const isInsertion = change.end < change.start;
  // Bases inserted between an exon and its intron leave the splice site whole, and so join the exon.
  if (isInsertion && cdnaEnd !== undefined) cdnaStart ??= cdnaEnd + 1;
  if (isInsertion && cdnaStart !== undefined) cdnaEnd ??= cdnaStart - 1;

  const cdsStart = layout.cdsPosition(cdnaStart);
  const cdsEnd = layout.cdsPosition(cdnaEnd);
  if (isInsertion && (cdsStart === undefined || cdsEnd === undefined)) {
    return { cdnaStart, cdnaEnd, cdsStart: undefined, cdsEnd: undefined };
  }
  return { cdnaStart, cdnaEnd, cdsStart, cdsEnd };
}

/** `7`, `7-9`, or `?-9` when one end has no position. */
export function formatRange(start: number | undefined, end: number | undefined): string | undefined {
  if (start === undefined) return end === undefined ? undefined : `?-${end}`;
  if (end === undefined) return `${start}-?`;
  return start === end ? `${start}` : start < end ? `${start}-${end}` : `${end}-${start}`;
}
