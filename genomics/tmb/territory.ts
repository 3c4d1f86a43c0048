import type { GeneModel } from "../genes/gene_model.ts";
import { countLeading } from "../numbers/count_leading.ts";
import { codingWithin, type Contig, mergeTargets, type Target } from "../pipeline/targets.ts";
import type { DepthRange } from "../quality/depth_tally.ts";

/** The target bases that code in any transcript: sorted, and none twice. `targets` are sorted. */
export function codingTerritory(targets: Target[], genes: GeneModel, contigs: Contig[]): Target[] {
  const parts = mergeTargets(targets, 0, contigs).flatMap((region) =>
    genes.overlapping(region.contig, region.start + 1, region.end)
      .flatMap((transcript) => codingWithin(region, transcript)).sort((a, b) => a.start - b.start)
  );
  return mergeTargets(parts, 0, contigs);
}

/** Takes out the gaps, which lie within the regions and come in their order. */
export function withoutGaps(
  regions: Target[],
  gaps: Pick<DepthRange, "contig" | "start" | "end">[],
): Target[] {
  const kept: Target[] = [];
  let next = 0;
  for (const { contig, start, end } of regions) {
    let from = start;
    for (; gaps[next]?.contig === contig && gaps[next].start <= end; next++) {
      kept.push({ contig, start: from, end: gaps[next].start - 1 });
      from = gaps[next].end;
    }
    kept.push({ contig, start: from, end });
  }
  return kept.filter(({ start, end }) => start < end);
}

/** A test of whether a stretch, 1-based and inclusive, touches the regions, which are sorted and apart. */
export function overlapTest(regions: Target[]): (contig: string, first: number, last: number) => boolean {
  const byContig = Map.groupBy(regions, ({ contig }) => contig);
  return (contig, first, last) => {
    const own = byContig.get(contig) ?? [];
    const next = countLeading(own, ({ end }) => end < first);
    return next < own.length && own[next].start < last;
  };
}
