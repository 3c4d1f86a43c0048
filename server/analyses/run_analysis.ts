import { STATUS } from "../../contract/statuses.ts";
import { scoreMsiAfterAnalysis } from "../biomarkers/update_scores.ts";
import { removeUnusedCallSets } from "../call_sets/call_sets.ts";
import { describeFault, isFinal, OverTime } from "../jobs/faults.ts";
import type { Slots } from "../jobs/slots.ts";
import { withTimeLimit } from "../jobs/time_limit.ts";
import { indexSample } from "../lab_calls/index_calls.ts";
import type { Services } from "../services.ts";
import { type Attempt, AttemptOver, beginAttempt, reportStep } from "./attempt.ts";
import { clusterWorkplace } from "./cluster_workplace.ts";
import { failAnalysis } from "./end_analysis.ts";
import { readWork, runWork } from "./run_work.ts";
import { localWorkplace } from "./workplace.ts";

/** The job of an analysis. Nothing of it shows until one transaction ends it. */
export async function runAnalysis(
  services: Services,
  slots: Slots,
  analysisId: number,
  signal: AbortSignal,
): Promise<void> {
  const { db } = services;
  const attempt = await beginAttempt(db, analysisId);
  const ending = db.selectFrom("analyses").select(["sampleId", "state"])
    .where("id", "=", analysisId).where("state", "<>", "open");
  let cameThrough = false;
  try {
    if (attempt) await runAttempt(services, slots, attempt, signal).then(() => cameThrough = true);
  } catch (error) {
    if (!(error instanceof AttemptOver && await ending.executeTakeFirst())) throw error;
  }
  // Also after a cancellation, and when an attempt ended the analysis but was cut off before it came here.
  const ended = await ending.executeTakeFirst();
  if (!ended) return;
  if (!cameThrough && ended.state === "done") await scoreMsiAfterAnalysis(services, ended.sampleId);
  await removeUnusedCallSets(db, ended.sampleId);
  await indexSample(db, ended.sampleId, signal);
}

async function runAttempt(
  services: Services,
  slots: Slots,
  attempt: Attempt,
  signal: AbortSignal,
): Promise<void> {
  const work = await readWork(services, attempt.sampleId);
  const { resources } = work;
  const slurm = work.vcf ? undefined : services.settings.jobs.slurm;
  try {
    await using place = slurm
      ? await clusterWorkplace(services, slurm, attempt, resources)
      : await localWorkplace(services, attempt, resources);
    try {
      if (slurm) return await here(await runWork(services, attempt, work, place, signal));
      await here(async (signal) => await (await runWork(services, attempt, work, place, signal))(signal));
    } catch (error) {
      if (signal.aborted || !(isFinal(error) || error instanceof OverTime)) throw error;
      const advice = error instanceof OverTime ? " Raise the workflow's time limit, then run it again." : "";
      await failAnalysis(services, attempt, error.message + advice, place.out);
    }
  } catch (error) {
    // Anything else is not the sample's fault, and the queue tries again. A run in the cluster goes on meanwhile.
    if (!(slurm && signal.aborted)) {
      const note = signal.aborted ? undefined : `${describeFault(error)} The analysis will be tried again.`;
      await reportStep(services.db, attempt, STATUS.submitted, note);
    }
    throw error;
  }

  /** Slurm keeps the time of what runs in the cluster, where the wait for a node does not count. */
  async function here(step: (signal: AbortSignal) => Promise<void>): Promise<void> {
    using _slot = await slots.take(signal);
    await withTimeLimit(resources.timeLimitMinutes, signal, step);
  }
}
