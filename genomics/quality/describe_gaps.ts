import type { CoverageGap } from "../../contract/metrics.ts";
import type { Target } from "../formats/read_targets.ts";
import type { GeneModel, Transcript } from "../genes/gene_model.ts";
import { exonRange } from "../genes/transcript.ts";
import type { DepthRange } from "./depth_tally.ts";

/** Names the targets, genes and exons that each gap touches. Gaps and targets are sorted alike. */
export function describeGaps(gaps: DepthRange[], targets: Target[], genes?: GeneModel): CoverageGap[] {
  let first = 0;
  return gaps.map((gap) => {
    while (targets[first].contig !== gap.contig || targets[first].end < gap.start) first++;
    const names = new Set<string>();
    for (let i = first; targets[i]?.contig === gap.contig && targets[i].start < gap.end; i++) {
      const { name, end } = targets[i];
      if (name && end >= gap.start) names.add(name);
    }
    const touched = genesOf(gap, genes?.overlapping(gap.contig, gap.start, gap.end) ?? []);
    return { ...gap, ...names.size > 0 && { target: [...names].join(", ") }, ...touched[0], genes: touched };
  });
}

/** Each gene on the first of its transcripts that has an exon there, and genes with an exon there first. */
function genesOf(gap: DepthRange, transcripts: Transcript[]): CoverageGap["genes"] {
  const places = transcripts.map((transcript) => {
    const exon = exonRange(transcript, gap);
    return { gene: transcript.gene, transcript: transcript.id, ...exon && { exon } };
  }).sort((a, b) => Number(!a.exon) - Number(!b.exon));
  return [...Map.groupBy(places, ({ gene }) => gene).values()].map(([preferred]) => preferred);
}
