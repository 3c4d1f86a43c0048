import { firstFew } from "../../contract/format.ts";
import type { HotspotCoverage } from "../../contract/metrics.ts";
import type { GeneModel } from "../genes/gene_model.ts";
import { type Contig, mergeTargets, type Target } from "../pipeline/targets.ts";
import type { ToolRunner } from "../pipeline/tool_runner.ts";
import { readDepths } from "./measure_alignments.ts";

export interface HotspotOptions {
  hotspots: Target[];
  /** Where variants are called: sorted, and without overlaps. */
  calling: Target[];
  contigs: Contig[];
  minDepth: number;
  genes?: GeneModel;
}

const NAMED_IN_WARNING = 5;

/** The depth of each hotspot, in their order. */
export async function measureHotspots(
  runner: ToolRunner,
  { hotspots, calling, contigs, minDepth, genes }: HotspotOptions,
): Promise<HotspotCoverage[]> {
  const depths = new Map(hotspots.map(({ contig }) => [contig, new Map<number, number>()]));
  await readDepths(runner, "hotspots.bed", mergeTargets(hotspots, 0, contigs), (contig, position, depth) => {
    depths.get(contig)!.set(position, depth);
  });
  const called = Map.groupBy(calling, ({ contig }) => contig);
  return hotspots.map(({ name, contig, start, end }) => {
    const own = Array.from({ length: end - start }, (_, i) => depths.get(contig)!.get(start + i + 1) ?? 0);
    const least = own.reduce((a, b) => Math.min(a, b));
    const inside = called.get(contig)?.some((region) => region.start <= start && end <= region.end);
    const transcripts = genes?.overlapping(contig, start + 1, end) ?? [];
    const gene = (transcripts.find(({ exons }) =>
      exons.some((exon) => exon.start <= end && exon.end > start)
    ) ??
      transcripts[0])?.gene;
    return {
      ...name && { name },
      ...gene && { gene },
      contig,
      start: start + 1,
      end,
      minDepth: least,
      meanDepth: Math.round(100 * own.reduce((a, b) => a + b) / own.length) / 100,
      state: !inside ? "outside" : least < minDepth ? "low" : "covered",
    };
  });
}

export function hotspotWarnings(rows: HotspotCoverage[], minDepth: number): string[] {
  const causes = { low: `below ${minDepth}x`, outside: "outside the targets" };
  return Object.entries(causes).flatMap(([state, cause]) => {
    const names = rows.filter((row) => row.state === state)
      .map(({ name, contig, start }) => name ?? `${contig}:${start}`);
    if (names.length === 0) return [];
    return `${names.length} of ${rows.length} hotspots ${names.length === 1 ? "is" : "are"} ${cause}: ` +
      `${firstFew(names, NAMED_IN_WARNING)}. A variant there can be missed.`;
  });
}
