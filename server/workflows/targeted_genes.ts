import type { WorkflowContent } from "../../contract/api/workflows.ts";
import type { GeneModel } from "../../genomics/genes/gene_model.ts";
import { cdsLength, type Transcript } from "../../genomics/genes/transcript.ts";
import type { Target } from "../../genomics/pipeline/targets.ts";

/**
 * The genes with an exon in the merged targets, and those whose coding sequence is called only in part. The share
 * counts the padding, since many panels' files leave out the stop codon.
 */
export function targetedGenes(
  regions: Target[],
  padded: Target[],
  model: GeneModel,
): Pick<WorkflowContent, "workflowGenes" | "partlyTargeted"> {
  // A gene that X and Y share is judged where it is first targeted.
  const contigs = new Map<string, string>();
  for (const { contig, start, end } of regions) {
    for (const transcript of model.overlapping(contig, start + 1, end)) {
      const { gene, exons } = transcript;
      if (!contigs.has(gene) && exons.some((exon) => exon.start <= end && exon.end > start)) {
        contigs.set(gene, transcript.contig);
      }
    }
  }
  const preferred = new Map([...contigs].map(([gene, contig]) => [
    gene,
    model.transcriptsOf(gene).find((one) => one.contig === contig && cdsLength(one) > 0),
  ]));

  const called = new Map<string, number>();
  for (const region of padded) {
    for (const { gene, id, contig } of model.overlapping(region.contig, region.start + 1, region.end)) {
      const transcript = preferred.get(gene);
      if (transcript?.id !== id || transcript.contig !== contig) continue;
      called.set(gene, (called.get(gene) ?? 0) + codingBasesIn(transcript, region));
    }
  }

  const workflowGenes = [...contigs.keys()].sort();
  const partlyTargeted = workflowGenes.flatMap((gene) => {
    const transcript = preferred.get(gene);
    const percent = transcript ? Math.floor(100 * (called.get(gene) ?? 0) / cdsLength(transcript)) : 100;
    return percent < 100 ? { gene, share: percent / 100 } : [];
  });
  return { workflowGenes, partlyTargeted };
}

function codingBasesIn(transcript: Transcript, { start, end }: Target): number {
  return cdsLength({
    ...transcript,
    cdsStart: Math.max(transcript.cdsStart!, start + 1),
    cdsEnd: Math.min(transcript.cdsEnd!, end),
  });
}
