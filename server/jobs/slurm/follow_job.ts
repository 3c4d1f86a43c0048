import { setTimeout as sleep } from "node:timers/promises";
import { PassingFault, TaskFailure } from "../faults.ts";
import type { SlurmSettings } from "../job_settings.ts";
import { explainEnd, explainHopelessWait, explainSilence } from "./explain_end.ts";
import { findJobs, SlurmAway, type SlurmJob, type Submission, submitJob } from "./slurm_commands.ts";
import { type Outcome, readFile, readOutput } from "./task_folder.ts";

/** The folder is looked at often. The controller, which a whole site shares, less and less. */
const FOLDER_POLL_MS = 500;
const SLURM_POLL_MS = { first: 1000, last: 15_000 };
const CONTROLLER_PATIENCE_MS = 60 * 60_000;
/** A network file system may show a node's last file a minute late. */
const FILE_PATIENCE_MS = 90_000;

export interface Follower {
  /** The job's id, if an earlier attempt has recorded it. */
  jobId: string | null;
  /** Comes just before `sbatch`, and may refuse by throwing. */
  onSubmit(): Promise<void>;
  onJobId(jobId: string): Promise<void>;
  /** The task's latest event, if any, and what holds the job up. */
  onProgress(event: unknown, note?: string): Promise<void>;
}

/** The job's result, or why there is none. */
export type JobEnd = { result: unknown } | { error: Error };

/**
 * Submits a job unless Slurm or its folder knows of it, and follows it to its end.
 * When this throws, the job may still be running, and can be followed again.
 */
export async function followJob(
  slurm: SlurmSettings,
  submission: Submission,
  follower: Follower,
  signal: AbortSignal,
): Promise<JobEnd> {
  const { name, folder } = submission;
  let { jobId } = follower;
  let note: string | undefined;
  let answeredAt = Date.now();
  let completedAt: number | undefined;

  async function askSlurm(): Promise<JobEnd | undefined> {
    const jobs = await findJobs(slurm, name, signal);
    const job: SlurmJob | undefined = jobs.find(({ ended }) => !ended) ?? jobs[0];
    // Read after Slurm's answer, so that they are whole if the job has ended.
    const [outcome, output] = await Promise.all([readFile(folder, "outcome"), readOutput(folder)]);
    if (!job && !jobId && !outcome && !output) {
      await follower.onSubmit();
      try {
        jobId = await submitJob(slurm, submission, signal);
      } catch (error) {
        if (error instanceof TaskFailure) return { error };
        throw error;
      }
      await follower.onJobId(jobId);
      note = undefined;
      return undefined;
    }
    if (job && !jobId) await follower.onJobId(jobId = job.id);
    const hopeless = job && explainHopelessWait(job);
    if (hopeless) return { error: hopeless };
    if (job && !job.ended) {
      const isHeldUp = job.state === "PENDING" && job.reason !== "None";
      note = isHeldUp ? `Waiting in the cluster as job ${job.id} (${job.reason}).` : undefined;
      return undefined;
    }
    if (outcome && "result" in outcome) return outcome;
    // A tool that Slurm has killed looks to the task like one that failed.
    const error = explainEnd(job?.state, output, submission) ?? (outcome && failureOf(outcome));
    if (error) return { error };
    const isLate = job?.state === "COMPLETED" && Date.now() - (completedAt ??= Date.now()) < FILE_PATIENCE_MS;
    return isLate ? undefined : { error: explainSilence(job, output) };
  }

  for (let askAt = 0, pause = SLURM_POLL_MS.first;; await sleep(FOLDER_POLL_MS, undefined, { signal })) {
    const outcome = await readFile(folder, "outcome");
    if (outcome && "result" in outcome) return outcome;
    if (Date.now() >= askAt) {
      try {
        const end = await askSlurm();
        if (end) return end;
        answeredAt = Date.now();
      } catch (error) {
        if (!(error instanceof SlurmAway) || Date.now() - answeredAt > CONTROLLER_PATIENCE_MS) throw error;
        note = `${error.message} Readout keeps asking.`;
      }
      askAt = Date.now() + pause;
      pause = Math.min(pause * 1.2, SLURM_POLL_MS.last);
    }
    await follower.onProgress(await readFile(folder, "event"), note);
  }
}

function failureOf(outcome: Exclude<Outcome, { result: unknown }>): Error {
  return "failure" in outcome ? new TaskFailure(outcome.failure) : new PassingFault(outcome.fault);
}
