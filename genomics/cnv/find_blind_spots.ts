import type { UnassessedRegion } from "../../contract/cnv.ts";
import { isComparable } from "./call_cnvs.ts";
import { callingThreshold, type Comparison, logLikelihood, startChance } from "./segment.ts";
import type { TargetRatio } from "./target_ratios.ts";

/** How many targets like this one a loss of one copy must span to be called, more often than not. */
export function targetsNeeded(target: Comparison, targetCount: number): number {
  if (!isComparable(target)) return Infinity;
  const { normalCopies, referenceReads, odds } = target;
  const lost = { ...target, observed: referenceReads * odds * (normalCopies - 1) / normalCopies };
  const evidence = logLikelihood(lost, -1) - logLikelihood(lost, 0);
  return evidence > 0 ? callingThreshold(startChance(targetCount)) / evidence : Infinity;
}

/** Runs of neighbouring targets, of one gene and for one reason, that were not assessed. */
export function findBlindSpots(
  targets: { comparison: Comparison; ratio: TargetRatio }[],
): UnassessedRegion[] {
  const runs: { key: string; reason: string; members: typeof targets }[] = [];
  let isOpen = false;
  for (const target of targets) {
    const { comparison, ratio } = target;
    if (!ratio.assessed) {
      const reason = whyBlind(comparison);
      const key = `${ratio.contig} ${ratio.genes[0]?.gene ?? comparison.index} ${reason}`;
      if (!isOpen || runs.at(-1)!.key !== key) runs.push({ key, reason, members: [] });
      runs.at(-1)!.members.push(target);
    }
    isOpen = !ratio.assessed;
  }
  return runs.map(({ reason, members }) => {
    const [{ comparison, ratio: { contig, start, genes } }] = members;
    const numbers = members.flatMap(({ ratio }) => ratio.genes[0]?.exons?.split("-").map(Number) ?? []);
    const [first, last] = [Math.min(...numbers), Math.max(...numbers)];
    const exons = numbers.length === 0 ? "" : first === last ? ` exon ${first}` : ` exons ${first}-${last}`;
    return {
      coordinates: `${contig}:${start}-${members.at(-1)!.ratio.end}`,
      label: genes.length > 0 ? genes[0].gene + exons : comparison.bin.name ?? "",
      binCount: members.length,
      reason,
    };
  });
}

function whyBlind(target: Comparison): string {
  const { normalCopies, referenceReads, odds, variance, clumping } = target;
  if (normalCopies === 0) return "No fixed copy number";
  if (odds === 0) return "No reference sample has the normal copy number";
  return !isComparable(target) || clumping / (referenceReads * odds) > variance
    ? "Too few reads"
    : "Depth varies too much";
}
