import { betweenPrimers, detectPrimers, type PrimerSet } from "./primers.ts";
import type { Read } from "./read_fastq.ts";

export const MIN_LENGTH = 100;
const MAX_EXPECTED_ERRORS = 1;
/** Few and far apart, so that the samples of a run mostly get the same one. */
const CUT_LENGTHS = [250, 225, 200, 175, 150, 125, MIN_LENGTH];
/** A longer cut is worth losing up to this share of the reads. */
const AFFORDABLE_LOSS = 0.1;
/** TruSeq and Nextera. */
const ADAPTER = /AGATCGGAAGAGC|CTGTCTCTTATACA/;
const ERROR_RATES = Float64Array.from({ length: 128 }, (_, code) => Math.min(1, 10 ** ((33 - code) / 10)));

export interface Trimming {
  primers: PrimerSet;
  /** Reads that stop short of the amplicon's end are cut to one length, or each length would be a variant. */
  cutTo: number | null;
}

export type Trimmed = { bases: string } | { lost: "tooShort" | "lowQuality" };

/** Decides from some of the reads how all are trimmed. */
export function planTrimming(probe: Read[], merged: boolean): Trimming {
  const primers = detectPrimers(probe.map(({ bases }) => withoutAdapter(bases)));
  if (merged) return { primers, cutTo: null };
  const kept = CUT_LENGTHS.map((cutTo) =>
    probe.filter((read) => "bases" in trimRead(read, { primers, cutTo })).length
  );
  const enough = (1 - AFFORDABLE_LOSS) * Math.max(...kept);
  return { primers, cutTo: CUT_LENGTHS[kept.findIndex((count) => count >= enough)] };
}

export function trimRead(read: Read, { primers, cutTo }: Trimming): Trimmed {
  const { from, to } = betweenPrimers(withoutAdapter(read.bases), primers);
  const isWhole = cutTo === null || to < read.bases.length;
  const end = isWhole ? to : from + cutTo;
  if (end > to || end - from < MIN_LENGTH) return { lost: "tooShort" };
  let errors = 0;
  for (let at = from; at < end; at++) errors += ERROR_RATES[read.qualities.charCodeAt(at)];
  const bases = read.bases.slice(from, end);
  return errors > MAX_EXPECTED_ERRORS || /[^ACGT]/.test(bases) ? { lost: "lowQuality" } : { bases };
}

export function withoutAdapter(bases: string): string {
  return bases.slice(0, ADAPTER.exec(bases)?.index);
}
