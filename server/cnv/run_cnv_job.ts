import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import type { Tables } from "../db/tables.ts";
import { isFinal } from "../jobs/faults.ts";
import type { JobQueue } from "../jobs/job_queue.ts";
import { runTask } from "../jobs/run_task.ts";
import type { Services } from "../services.ts";
import { readCnvState } from "./cnv_state.ts";
import { publishResult } from "./publish_result.ts";
import { storeVcfCnvs } from "./store_vcf_cnvs.ts";

export interface CnvJob {
  projectId: number;
}

/** In a transaction that changes a project's samples. The job does nothing unless a run is due. */
export async function requestCnv(trx: Db, jobs: JobQueue, projectId: number): Promise<void> {
  if (await readCnvState(trx, projectId)) await jobs.send(trx, "cnv", { projectId });
}

/** In the transaction that ends a sample's analysis, discards its results or resets its sign-out. */
export async function requestCnvAfterAnalysis(trx: Db, jobs: JobQueue, sampleId: number): Promise<void> {
  const { projectId, callSetId } = await trx.selectFrom("samples").select(["projectId", "callSetId"])
    .where("id", "=", sampleId).executeTakeFirstOrThrow();
  if (callSetId === null) await trx.deleteFrom("cnvResults").where("sampleId", "=", sampleId).execute();
  else await storeVcfCnvs(trx, callSetId);
  await requestCnv(trx, jobs, projectId);
}

export async function runCnvJob(
  services: Services,
  { projectId }: CnvJob,
  signal: AbortSignal,
): Promise<void> {
  const { db } = services;
  const state = await readCnvState(db, projectId);
  if (!state?.isDue) return;
  const { inputs } = state;
  await setRun(db, { projectId, inputs, state: "running", problem: null });
  try {
    await callProject(services, projectId, inputs, signal);
  } catch (error) {
    if (!isFinal(error)) throw error;
    return await endRun(db, projectId, inputs, error.message);
  }
  await endRun(db, projectId, inputs, null);
}

export async function abandonCnv(db: Db, { projectId }: CnvJob, reason: string): Promise<void> {
  const state = await readCnvState(db, projectId);
  if (!state?.isDue) return;
  await setRun(db, { projectId, inputs: state.inputs, state: "running", problem: null });
  await endRun(db, projectId, state.inputs, reason);
}

async function setRun(db: Db, run: Tables["cnvRuns"]): Promise<void> {
  await db.insertInto("cnvRuns").values(run)
    .onConflict((conflict) => conflict.column("projectId").doUpdateSet(run)).execute();
}

function endRun(db: Db, projectId: number, inputs: string, problem: string | null): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const ended = await trx.updateTable("cnvRuns").set({
      state: problem === null ? "done" : "failed",
      problem,
    })
      .where("projectId", "=", projectId).where("inputs", "=", inputs).returning("projectId")
      .executeTakeFirst();
    if (!ended || problem === null) return;
    const project = await trx.selectFrom("projects").select("workspaceId").where("id", "=", projectId)
      .executeTakeFirstOrThrow();
    await recordEvent(trx, project, "cnv.fail", { projectId });
  });
}

async function callProject(
  services: Services,
  projectId: number,
  inputs: string,
  signal: AbortSignal,
): Promise<void> {
  const { db, store, references } = services;
  const samples = await db.selectFrom("samples as s").innerJoin("files as f", "f.sampleId", "s.id")
    .innerJoin("projects as p", "p.id", "s.projectId").innerJoin("workflows as w", "w.id", "p.workflowId")
    .leftJoin("callSets as c", "c.id", "s.callSetId")
    .select(["s.id as sampleId", "c.analysisId", "f.key", "w.reference", "w.analysisType"])
    .where("s.projectId", "=", projectId).where("f.kind", "=", "target_counts").orderBy("s.id").execute();
  if (samples.length === 0) return;
  const reference = await references.open(samples[0].reference);
  await using scratch = await store.scratch();
  await runTask("cnv", {
    reference,
    type: samples[0].analysisType === ANALYSIS_TYPE.somatic ? "somatic" : "germline",
    // The reason for a failure is shown with every sample of the project, and printed.
    samples: await Promise.all(samples.map(async ({ sampleId, key }) => ({
      sampleId,
      file: await store.localFile({ key, name: `The count file of sample ${sampleId}` }),
    }))),
    out: scratch.path,
  }, {
    signal,
    onEvent(result) {
      const { analysisId } = samples.find(({ sampleId }) => sampleId === result.sampleId)!;
      return publishResult(
        services,
        { analysisId: analysisId!, assembly: reference.manifest.assembly, inputs },
        result,
      );
    },
  });
}
