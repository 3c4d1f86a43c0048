/** Why names that are worked out from the genome may not hold for a transcript. */
export const TRANSCRIPT_CAUTIONS = {
  gapped: "The transcript has an insertion or deletion against the genome, so check HGVS and consequence",
  slipping: "The coding sequence skips or repeats bases, so check HGVS and consequence",
};
export type TranscriptCaution = keyof typeof TRANSCRIPT_CAUTIONS;
