import type { LengthCounts, MicrosatelliteSite } from "../../contract/biomarker_results.ts";
import type { Genome } from "../genome/genome.ts";
import type { Target } from "../pipeline/targets.ts";
import type { ToolRunner } from "../pipeline/tool_runner.ts";
import { findMicrosatellites } from "./find_microsatellites.ts";
import { spanningReads } from "./spanning_reads.ts";

/** The repeat lengths that the alignments in the runner's folder show at each microsatellite of the regions. */
export async function measureMicrosatellites(
  runner: ToolRunner,
  genome: Pick<Genome, "bases">,
  regions: Target[],
): Promise<MicrosatelliteSite[]> {
  const sites = findMicrosatellites(genome, regions);
  const reads = await spanningReads(runner, genome, sites);
  return sites.map((site, index) => {
    const lengths: LengthCounts = {};
    for (const [bases, count] of reads[index].sequences) {
      if (isRepeatOf(site.unit, bases)) lengths[bases.length] = (lengths[bases.length] ?? 0) + count;
    }
    return { ...site, lengths };
  });
}

/** Allows for misread bases, but not for a flank that was found in the wrong place. */
function isRepeatOf(unit: string, bases: string): boolean {
  let mismatches = 0;
  for (let i = 0; i < bases.length; i++) if (bases[i] !== unit[i % unit.length]) mismatches++;
  return mismatches <= Math.max(1, bases.length / 10);
}
