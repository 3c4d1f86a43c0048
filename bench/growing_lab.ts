// One exome's grid and export with 10 and with 100 exomes stored, and 20 reviewers while more are imported.
// Usage: deno run -A bench/growing_lab.ts [EXOMES] [--each]
import { setTimeout as sleep } from "node:timers/promises";
import { benchExport } from "./export.ts";
import { genomeCalls } from "./genome_calls.ts";
import { EXOME_CALLS } from "./genome_sites.ts";
import { classVariants, gridResults, passQc, timeGrid } from "./grid.ts";
import { startLab } from "./lab.ts";
import { printResults, type Result } from "./result.ts";
import { reviewDuring, REVIEWERS, reviewersResult } from "./reviewers.ts";
import { describeTimes, percentile } from "./timing.ts";

/** Of every exome but the one whose grid is timed. */
const USUAL_CALLS = 40_000;
const FEW = 10;
const WATCHED_IMPORTS = 12;
const IDLE_MS = 45_000;
const TARGET_RATIO = 1.5;

export async function benchGrowingLab(exomes = 100): Promise<Result[]> {
  const made = await genomeCalls(EXOME_CALLS);
  // Made first, so that making them does not hold up the reviewers in this process.
  const vcfs = Array.from(
    { length: exomes },
    (_, at) => made.exome(at + 1, at === 0 ? EXOME_CALLS : USUAL_CALLS),
  );
  await using lab = await startLab();
  const { api } = lab;
  const projectId = await lab.addProject("exomes", made);
  const stored: number[] = [];
  async function growTo(count: number): Promise<void> {
    while (stored.length < Math.min(count, exomes)) {
      const sampleId = await lab.upload(projectId, [vcfs[stored.length]]);
      await lab.analyse(projectId, sampleId);
      await passQc(api, sampleId);
      stored.push(sampleId);
    }
    await lab.idle();
    console.error(`${stored.length} exomes are stored.`);
  }

  await growTo(FEW);
  await classVariants(api, stored[0]);
  const few = await timeGrid(api, stored[0]);
  const exported = await benchExport(lab, stored[0]);
  await growTo(REVIEWERS);
  const reviewed = [...stored];
  const idle = await reviewDuring(api, reviewed, sleep(IDLE_MS));
  const busy = await reviewDuring(api, reviewed, growTo(REVIEWERS + WATCHED_IMPORTS));
  await growTo(exomes);
  const [before, after] = [few, await timeGrid(api, stored[0])].map((times) => Object.values(times).flat());
  const ratios = [0.5, 0.95].map((share) => percentile(after, share) / percentile(before, share));
  return [...gridResults(lab, few), exported, {
    work: `Grid, 100,000 calls, ${exomes} exomes stored`,
    measured: `${describeTimes(after)}: ${ratios.map((ratio) => ratio.toFixed(2)).join(" and ")} times`,
    beside: `${FEW} stored: ${describeTimes(before)}`,
    target: `within ${TARGET_RATIO} times`,
    holds: Math.max(...ratios) <= TARGET_RATIO,
  }, reviewersResult(busy, idle)];
}

if (import.meta.main) {
  printResults(await benchGrowingLab(Number(Deno.args.find((argument) => /^\d+$/.test(argument)) ?? 100)));
}
