import { NO_CONTENT, type WorkflowData } from "../../contract/api/workflows.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { InputError } from "../../genomics/formats/input_error.ts";
import type { Actor } from "../accounts/actor.ts";
import { notFound } from "../errors.ts";
import { describeReference } from "../references/describe_reference.ts";
import type { Services } from "../services.ts";
import { currentContent } from "./current_content.ts";
import { listWorkflows } from "./workflows.ts";

const NO_GENE_MODEL = "The reference has no gene model, so the workflow's genes are not known.";

export async function describeWorkflow(
  services: Services,
  actor: Actor,
  workflowId: number,
): Promise<WorkflowData> {
  const workflow = (await listWorkflows(services.db, actor)).find((row) => row.workflowId === workflowId);
  if (!workflow) throw notFound("workflow", workflowId);
  const { summary, reference } = await describeReference(services.references, workflow.reference);
  const known = { ...workflow, referenceSummary: summary };
  if (!reference) return { ...known, ...NO_CONTENT, problem: summary.problem };
  try {
    const content = await currentContent(services, actor, workflowId, reference);
    const lacksGenes = !reference.geneModelPath && workflow.analysisType !== ANALYSIS_TYPE.microbiome;
    return { ...known, ...content, problem: lacksGenes ? NO_GENE_MODEL : null };
  } catch (error) {
    // The reference was rebuilt, and the files no longer fit it.
    if (!(error instanceof InputError)) throw error;
    return { ...known, ...NO_CONTENT, problem: error.message };
  }
}
