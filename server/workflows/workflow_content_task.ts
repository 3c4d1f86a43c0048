import { NO_CONTENT, type WorkflowContent } from "../../contract/api/workflows.ts";
import { WORKFLOW_FILES } from "../../contract/workflow_rules.ts";
import type { AnalysisTypeName } from "../../contract/workflows.ts";
import type { InputFile } from "../../genomics/formats/input_file.ts";
import { GeneModel } from "../../genomics/genes/gene_model.ts";
import { loadHotspots } from "../../genomics/pipeline/hotspots.ts";
import { loadPrimers } from "../../genomics/pipeline/primers.ts";
import { basesIn, loadTargets, mergeTargets } from "../../genomics/pipeline/targets.ts";
import { type Reference, requireGenome, requireTaxonomy } from "../../genomics/reference/open_reference.ts";
import { choosePolyT } from "./choose_poly_t.ts";
import { targetedGenes } from "./targeted_genes.ts";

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

/** What a workflow covers, with all of its files checked. Without targets, that is the whole reference. */
export default async function workflowContentTask(input: ContentInput): Promise<MeasuredContent> {
  const { type, reference } = input;
  const { contigs } = reference.manifest;
  if (type === "microbiome") {
    requireTaxonomy(reference);
    return { ...NO_CONTENT, polyT: null };
  }
  for (const kind of WORKFLOW_FILES) if (input[kind]) requireGenome(reference, `A workflow with ${kind}`);
  const loaded = input.targets && await loadTargets(input.targets, reference);
  const [regions, padded] = [0, input.padding].map((by) =>
    loaded && mergeTargets(loaded.targets, by, contigs)
  );
  const tract = choosePolyT(reference, padded, type === "germline" ? input.polyT : null);
  const primers = input.primers && await loadPrimers(input.primers, reference);
  const hotspots = input.hotspots && await loadHotspots(input.hotspots, reference);
  const model = reference.geneModelPath ? GeneModel.open(reference.geneModelPath) : undefined;
  return {
    ...model && regions && padded
      ? targetedGenes(regions, padded, model)
      : { workflowGenes: [...new Set(model?.geneSymbols())].sort(), partlyTargeted: [] },
    targetCount: loaded?.targets.length ?? null,
    targetBases: regions ? basesIn(regions) : null,
    warnings: [loaded, primers, hotspots, tract].flatMap((part) => part?.warnings ?? []),
    polyT: tract.polyT,
  };
}
