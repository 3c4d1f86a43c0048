import { CONTIG_STRIDE } from "../call_sets/locus.ts";

/** 1-based and inclusive. */
export interface Place {
  contig?: string;
  start: number;
  end: number;
  ref?: string;
  alt?: string;
}

const LAST_POSITION = CONTIG_STRIDE - 1;
const LAST_AUTOSOME = 22;
const NUMBER = String.raw`\d{1,3}(?:[,\s]\d{3})+|\d+`;
const RANGE = String.raw`(?<start>${NUMBER})(?:\s*(?:-|–|\.\.)\s*(?<end>${NUMBER}))?`;
const CONTIG = String.raw`(?<contig>[\w.*]+)`;
const FORMS = [
  String.raw`${CONTIG}[-:\s]+(?<start>${NUMBER})[-:\s]*(?<ref>[ACGTN]+)[-:>/\s]+(?<alt>[ACGTN]+)`,
  String.raw`${CONTIG}\s*:\s*${RANGE}`,
  RANGE,
  String.raw`${CONTIG}[-\s]+${RANGE}`,
  String.raw`(?<contig>chr\w+)`,
].map((form) => new RegExp(`^${form}$`, "i"));

/** Reads `chr17:43045712`, `17:43,044,000-43,050,000`, `chr17-43045712-A-G`, `chr17`, or positions alone. */
export function parsePlace(text: string): Place | undefined {
  const groups = FORMS.map((form) => form.exec(text.trim())?.groups).find(Boolean);
  if (!groups) return undefined;
  const [start, end] = [groups.start, groups.end].map((number) =>
    number && Number(number.replace(/\D/g, ""))
  );
  if (typeof start !== "number") return { contig: groups.contig, start: 1, end: LAST_POSITION };
  const last = typeof end === "number" ? end : start;
  if (start < 1 || last < start || last > LAST_POSITION) return undefined;
  // As in `17-43045712`.
  if (!groups.contig && end && start <= LAST_AUTOSOME) return { contig: String(start), start: end, end };
  return {
    contig: groups.contig,
    start,
    end: last,
    ref: groups.ref?.toUpperCase(),
    alt: groups.alt?.toUpperCase(),
  };
}
