import type { WorkflowContent } from "../../contract/api/workflows.ts";
import type { AnalysisTypeName } from "../../contract/workflows.ts";
import type { InputFile } from "../../genomics/formats/input_file.ts";
import { GeneModel } from "../../genomics/genes/gene_model.ts";
import { loadTargets, mergeTargets, type Target } from "../../genomics/pipeline/targets.ts";
import { type Reference, requireGenome } from "../../genomics/reference/open_reference.ts";

export interface ContentInput {
  type: AnalysisTypeName;
  reference: Reference;
  targets?: InputFile;
  primers?: InputFile;
  hotspots?: InputFile;
  padding: number;
  /** Null for none. Left out, it is CFTR's if the workflow covers that. */
  polyT?: string | null;
}

export type MeasuredContent = WorkflowContent & { polyT: string | null };

/** What a workflow covers. Without targets, that is the whole reference. */
export default async function workflowContentTask(
  { targets: file, reference, polyT = null }: ContentInput,
): Promise<MeasuredContent> {
  const model = reference.geneModelPath ? GeneModel.open(reference.geneModelPath) : undefined;
  if (!file) {
    const workflowGenes = [...new Set(model?.geneSymbols())].sort();
    return { workflowGenes, targetCount: null, targetBases: null, warnings: [], polyT };
  }
  requireGenome(reference, "A workflow with targets");
  const { targets, warnings } = await loadTargets(file, reference);
  const regions = mergeTargets(targets, 0, reference.manifest.contigs);
  return {
    workflowGenes: model ? genesWithExonsIn(regions, model) : [],
    targetCount: targets.length,
    targetBases: regions.reduce((sum, { start, end }) => sum + end - start, 0),
    warnings,
    polyT,
  };
}

function genesWithExonsIn(regions: Target[], model: GeneModel): string[] {
  const genes = new Set<string>();
  for (const { contig, start, end } of regions) {
    for (const { gene, exons } of model.overlapping(contig, start + 1, end)) {
      if (!genes.has(gene) && exons.some((exon) => exon.start <= end && exon.end > start)) genes.add(gene);
    }
  }
  return [...genes].sort();
}
