import type { NamedRegion } from "../files/genome_files.ts";
import { lines } from "../files/text.ts";
import type { Random } from "../random.ts";

/** `start` and `end` bound the insert, as in BED. The primers lie on each side of it. */
export interface Amplicon extends NamedRegion {
  primerLengths: [left: number, right: number];
  /** Scales its depth; 1 is the panel's. */
  efficiency: number;
}

const OVERLAP = 12;

/** Tiles each region with inserts that overlap a little, so that a primer lies in its neighbour's insert. */
export function tileAmplicons(regions: NamedRegion[], longestInsert: number, random: Random): Amplicon[] {
  return regions.flatMap(({ contig, start, end, name }) => {
    const count = Math.ceil((end - start - OVERLAP) / (longestInsert - OVERLAP));
    const step = (end - start - OVERLAP) / count;
    return Array.from({ length: count }, (_, index): Amplicon => ({
      contig,
      start: start + Math.round(index * step),
      end: start + Math.round((index + 1) * step) + OVERLAP,
      name: count > 1 ? `${name}_${index + 1}` : name,
      primerLengths: [random.int(18, 26), random.int(18, 26)],
      efficiency: Math.exp(random.normal(0, 0.15)),
    }));
  });
}

export function primerBedText(amplicons: Amplicon[]): string {
  return lines(amplicons.flatMap(({ contig, start, end, name, primerLengths: [left, right] }) => [
    [contig, start - left, start, `${name}_LEFT`, 0, "+"].join("\t"),
    [contig, end, end + right, `${name}_RIGHT`, 0, "-"].join("\t"),
  ]));
}
