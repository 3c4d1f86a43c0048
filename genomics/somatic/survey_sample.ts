import type { Genome } from "../genome/genome.ts";
import { planParts, windowsOf } from "../pipeline/calling/plan_parts.ts";
import { readWindows } from "../pipeline/calling/read_windows.ts";
import type { Target } from "../pipeline/targets.ts";
import type { ToolRunner } from "../pipeline/tool_runner.ts";
import type { Observation, Site } from "./observation.ts";
import { observeWindow, type Survey } from "./observe_window.ts";

/** The errors are learnt from between one and two times this many positions, or from all there are. */
const BACKGROUND_POSITIONS = 10_000;

/** Counts the alleles and the errors in one BAM of the runner's folder, be it a tumour's or a normal's. */
export async function surveySample(
  runner: ToolRunner,
  { bam, regions, genome, minVaf }: { bam: string; regions: Target[]; genome: Genome; minVaf: number },
): Promise<Survey> {
  const observations = new Map<string, Observation>();
  let background: Site[][] = [];
  const looseEnds: Survey["looseEnds"] = [];
  let stride = 1;
  for (const [index, part] of planParts(regions).entries()) {
    const source = { bam, name: `part_${index + 1}`, windows: windowsOf(part), contigs: genome.contigs };
    for await (const window of readWindows(runner, source)) {
      const survey = observeWindow(window, { genome, minVaf, stride });
      for (const observation of survey.observations) {
        // An indel across the border of two windows is seen in both.
        const key = `${window.window.contig}:${observation.candidate.key}`;
        if (!observations.has(key)) observations.set(key, observation);
      }
      looseEnds.push(...survey.looseEnds);
      background.push(...survey.background);
      if (background.length > 2 * BACKGROUND_POSITIONS) {
        background = background.filter((_, position) => position % 2 === 0);
        stride *= 2;
      }
    }
  }
  return { observations: [...observations.values()], background, looseEnds };
}
