import { join } from "node:path";
import type { QualityThresholds } from "../../contract/metrics.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { InputError } from "../../genomics/formats/input_error.ts";
import { type InputFile, inputFile } from "../../genomics/formats/input_file.ts";
import { qualityWarnings } from "../../genomics/quality/quality_warnings.ts";
import { removeUnusedCallSets } from "../call_sets/call_sets.ts";
import { Refused } from "../errors.ts";
import { runTask, TaskFailure } from "../jobs/run_task.ts";
import { indexSample } from "../lab_calls/index_calls.ts";
import { sampleInputs } from "../samples/sample_inputs.ts";
import type { Services } from "../services.ts";
import { type Attempt, beginAttempt, reportStep } from "./attempt.ts";
import { completeMicrobiome, failAnalysis } from "./end_analysis.ts";
import type { PipelineInput } from "./pipeline_task.ts";
import { runVariants } from "./run_variants.ts";

/** With `vcf`, the pipeline is skipped and that file is imported. */
type AnalysisInput = PipelineInput & {
  vcf?: InputFile;
  sampleColumn?: string;
  thresholds: QualityThresholds;
};

/** The job of an analysis. It starts afresh each time, and nothing of it shows until one transaction ends it. */
export async function runAnalysis(
  services: Services,
  analysisId: number,
  signal: AbortSignal,
): Promise<void> {
  const { db, store } = services;
  const attempt = await beginAttempt(db, analysisId);
  if (!attempt) return;
  await using scratch = await store.scratch();
  try {
    const { input, isMicrobiome } = await describeWork(services, attempt, scratch.path);
    await (isMicrobiome ? runMicrobiome : runReads)(services, attempt, input, signal);
  } catch (error) {
    // Anything else is not the sample's fault, and the queue tries again.
    if (!(error instanceof TaskFailure || error instanceof Refused || error instanceof InputError)) {
      throw error;
    }
    await failAnalysis(services, attempt, error.message, scratch.path);
  }
  await removeUnusedCallSets(db, attempt.sampleId);
  await indexSample(db, attempt.sampleId);
}

async function runReads(
  services: Services,
  attempt: Attempt,
  { vcf, sampleColumn, thresholds, ...pipeline }: AnalysisInput,
  signal: AbortSignal,
): Promise<void> {
  const metrics = vcf ? undefined : await runTask("pipeline", pipeline, {
    signal,
    onEvent: ({ status }) => reportStep(services.db, attempt, status),
  });
  await runVariants(services, attempt, {
    vcf: vcf ?? inputFile(join(pipeline.out, "variants.vcf.gz")),
    reference: pipeline.reference,
    type: pipeline.type,
    sampleColumn,
    metrics,
    warnings: metrics ? [...qualityWarnings(metrics, thresholds), ...metrics.warnings] : [],
    folder: pipeline.out,
  }, signal);
}

async function runMicrobiome(
  services: Services,
  attempt: Attempt,
  { name, lanes, reference, threads, out }: AnalysisInput,
  signal: AbortSignal,
): Promise<void> {
  const result = await runTask("microbiome", { name, lanes, reference, threads, out }, {
    signal,
    onEvent: ({ status }) => reportStep(services.db, attempt, status),
  });
  await completeMicrobiome(services, attempt, result, out);
}

async function describeWork(
  { db, store, references, settings }: Services,
  { sampleId }: Attempt,
  out: string,
): Promise<{ input: AnalysisInput; isMicrobiome: boolean }> {
  const workflow = await db.selectFrom("samples as s")
    .innerJoin("projects as p", "p.id", "s.projectId").innerJoin("workflows as w", "w.id", "p.workflowId")
    .selectAll("w").select("s.name as sampleName").where("s.id", "=", sampleId).executeTakeFirstOrThrow();
  const { vcf, lanes } = (await sampleInputs(db, sampleId))!;
  const workflowFile = async (kind: "targets" | "primers" | "hotspots"): Promise<InputFile | undefined> => {
    const key = workflow[`${kind}Key`];
    return key ? await store.localFile({ key, name: workflow[`${kind}Name`]! }) : undefined;
  };
  const { padding, assay, minDepth, thresholds } = workflow;
  const input: AnalysisInput = {
    name: workflow.sampleName,
    padding,
    assay,
    minDepth,
    thresholds,
    type: workflow.analysisType === ANALYSIS_TYPE.somatic ? "somatic" : "germline",
    minVaf: workflow.minVaf ?? undefined,
    polyT: workflow.polyT ?? undefined,
    reference: await references.open(workflow.reference),
    vcf: vcf && await store.localFile(vcf),
    sampleColumn: vcf?.vcfColumn ?? undefined,
    lanes: await Promise.all(lanes.map(async ({ lane, r1, r2 }) => ({
      lane,
      r1: await store.localFile(r1!),
      r2: r2 && await store.localFile(r2),
    }))),
    targets: await workflowFile("targets"),
    primers: await workflowFile("primers"),
    hotspots: await workflowFile("hotspots"),
    threads: settings.threads,
    out,
  };
  return { input, isMicrobiome: workflow.analysisType === ANALYSIS_TYPE.microbiome };
}
