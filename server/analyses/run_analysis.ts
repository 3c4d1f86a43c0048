import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { InputError } from "../../genomics/formats/input_error.ts";
import type { InputFile } from "../../genomics/formats/input_file.ts";
import { scoreMsiAfterAnalysis } from "../biomarkers/update_scores.ts";
import { createCallSet, removeUnusedCallSets } from "../call_sets/call_sets.ts";
import { loadCalls } from "../call_sets/load_calls.ts";
import { Refused } from "../errors.ts";
import { runTask, TaskFailure } from "../jobs/run_task.ts";
import { indexSample } from "../lab_calls/index_calls.ts";
import { sampleInputs } from "../samples/sample_inputs.ts";
import type { Services } from "../services.ts";
import type { AnalysisInput } from "./analysis_task.ts";
import { asAttempt, type Attempt, beginAttempt, reportStep } from "./attempt.ts";
import { completeAnalysis, completeMicrobiome, failAnalysis } from "./end_analysis.ts";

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
    await (isMicrobiome ? runMicrobiome : runVariants)(services, attempt, input, signal);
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

async function runVariants(
  services: Services,
  attempt: Attempt,
  input: AnalysisInput,
  signal: AbortSignal,
): Promise<void> {
  const { db } = services;
  const callSet = await asAttempt(
    db,
    attempt,
    (trx) => createCallSet(trx, attempt, input.reference.manifest),
  );
  const result = await runTask("analysis", input, {
    signal,
    onEvent: (event) =>
      "calls" in event
        ? asAttempt(db, attempt, (trx) => loadCalls(trx, callSet, event.calls))
        : reportStep(db, attempt, event.status),
  });
  await completeAnalysis(services, attempt, { ...result, callSetId: callSet.id, folder: input.out });
  await scoreMsiAfterAnalysis(services, attempt.sampleId);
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
