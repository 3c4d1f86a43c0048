import type { Allele, Effects } from "../../contract/effects.ts";
import type { Genome } from "../genome/genome.ts";
import { isChange, trimmedChange } from "./stranded_change.ts";

const HOMOPOLYMER_BASES = 6;
const LONGEST_UNIT = 6;
const REPEAT_COPIES = 3;
const REPEAT_BASES = 12;
/** Enough to see the longest of the shortest repeats that count, on either side. */
const WINDOW = LONGEST_UNIT * REPEAT_COPIES + 1;

/** Whether the reference around an allele is of a kind that sequencers and aligners get wrong. */
export function sequenceContext(allele: Allele, genome: Genome): Pick<Effects, "homopolymer" | "repeat"> {
  const contig = genome.contigName(allele.contig);
  if (contig === undefined || !isChange(allele)) return { homopolymer: false, repeat: false };
  const { start, end } = trimmedChange(allele);
  const from = Math.max(1, start - WINDOW);
  const bases = genome.bases(contig, from, end + WINDOW);
  const [before, after] = [start - 1 - from, end + 1 - from];
  // A left-aligned insertion sits at its repeat's edge, so either neighbour counts.
  const [first, last] = end < start ? [before, after] : [before + 1, after - 1];

  let repeat = false;
  for (let unit = 2; unit <= LONGEST_UNIT && !repeat; unit++) {
    repeat = hasTract(bases, unit, Math.max(REPEAT_BASES, unit * REPEAT_COPIES), first, last);
  }
  return { homopolymer: hasTract(bases, 1, HOMOPOLYMER_BASES, before, after), repeat };
}

/** Is there a stretch of `length` or more that repeats every `unit` bases and meets `first` to `last`? */
function hasTract(bases: string, unit: number, length: number, first: number, last: number): boolean {
  let start = 0;
  for (let at = unit; at < bases.length && start <= last; at++) {
    if (bases.charCodeAt(at) !== bases.charCodeAt(at - unit) || bases[at] === "N") start = at - unit + 1;
    else if (at >= first && at - start + 1 >= length) {
      if (unit === 1 || !/^(.)\1*$/.test(bases.slice(start, start + unit))) return true;
    }
  }
  return false;
}
