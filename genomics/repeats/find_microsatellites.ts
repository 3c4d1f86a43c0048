import type { MicrosatelliteSite } from "../../contract/biomarker_results.ts";
import type { Genome } from "../genome/genome.ts";
import type { Target } from "../pipeline/targets.ts";
import { FLANK } from "./flanked_bases.ts";

export type Microsatellite = Omit<MicrosatelliteSite, "lengths">;

// Shorter repeats seldom change even without mismatch repair, and would only dilute the score.
const REPEAT = /([ACGT])\1{9,}|([ACGT]{2})\2{6,}|([ACGT]{3,5}?)\3{5,}/g;
/** A read must hold the repeat and both flanks. */
const MAX_LENGTH = 60;
/** A flank must be unique this far to each side. */
const READ_REACH = 150;
/** More adds nothing to a percentage. */
const MAX_SITES = 5000;

/** The microsatellites that touch the regions, which are sorted and apart. The same panel gives the same sites. */
export function findMicrosatellites(genome: Pick<Genome, "bases">, regions: Target[]): Microsatellite[] {
  const sites = new Map<string, Microsatellite>();
  for (const { contig, ...region } of regions) {
    const from = Math.max(1, region.start - MAX_LENGTH);
    for (const match of genome.bases(contig, from, region.end + MAX_LENGTH + 1).matchAll(REPEAT)) {
      const site = wholeRepeat(genome, contig, from + match.index, (match[1] ?? match[2] ?? match[3]).length);
      if (site && site.end > region.start && site.start <= region.end && hasOwnFlanks(genome, site)) {
        sites.set(siteKey(site), site);
      }
    }
  }
  const step = Math.ceil(sites.size / MAX_SITES);
  return [...sites.values()].filter((_, index) => index % step === 0);
}

export function siteKey({ contig, start, end, unit }: Microsatellite): string {
  return `${contig}:${start}-${end}:${unit}`;
}

/** With the part units at its ends, so that a flank never continues the repeat. */
function wholeRepeat(
  genome: Pick<Genome, "bases">,
  contig: string,
  inside: number,
  period: number,
): Microsatellite | undefined {
  const from = Math.max(1, inside - MAX_LENGTH);
  const bases = genome.bases(contig, from, inside + MAX_LENGTH + 1);
  let [first, last] = [inside - from, inside - from + period - 1];
  while (first > 0 && bases[first - 1] === bases[first - 1 + period]) first--;
  while (last + 1 < bases.length && bases[last + 1] === bases[last + 1 - period]) last++;
  if (last - first + 1 > MAX_LENGTH) return undefined;
  return { contig, start: from + first, end: from + last, unit: bases.slice(first, first + period) };
}

function hasOwnFlanks(genome: Pick<Genome, "bases">, { contig, start, end }: Microsatellite): boolean {
  const around = genome.bases(contig, start - READ_REACH, end + READ_REACH);
  return [genome.bases(contig, start - FLANK, start - 1), genome.bases(contig, end + 1, end + FLANK)].every((
    flank,
  ) => flank.length === FLANK && !flank.includes("N") && around.indexOf(flank) === around.lastIndexOf(flank));
}
