import type { JobResult, JobWithMetadata } from "pg-boss";
import { log } from "../log.ts";
import { recordJob } from "../operations/metrics.ts";
import { within } from "../operations/within.ts";
import type { Services } from "../services.ts";
import { describeFault, OverTime } from "./faults.ts";
import {
  GIVEN_UP,
  JOB_KINDS,
  JOB_NAMES,
  type JobHandlers,
  type JobName,
  type ProcessRole,
} from "./job_kinds.ts";
import { queueDb } from "./job_queue.ts";
import { superviseJobs } from "./supervise_jobs.ts";
import { withTimeLimit } from "./time_limit.ts";

type Job = JobWithMetadata<never>;
type Run = (job: Job, signal: AbortSignal) => Promise<void>;

const TAKING = {
  // A new job wakes its worker at once. Polling finds those that were put off or are to be tried again.
  pollingIntervalSeconds: 1,
  notifyPollingIntervalSeconds: 4,
  // Also how soon a cancelled job stops.
  heartbeatRefreshSeconds: 3,
  includeMetadata: true,
  perJobResults: true,
} as const;

const TIME_LIMIT_MINUTES = 6 * 60;
const STOP_GRACE_SECONDS = 10;

/** Works on the jobs of the given roles. Disposing of it stops them, and hands them back to the queue. */
export async function takeJobs(
  services: Services,
  handlers: JobHandlers,
  roles: ProcessRole[],
): Promise<AsyncDisposable> {
  const { jobs: { boss }, settings: { jobs: { analyses, slurm } } } = services;
  await using stack = new AsyncDisposableStack();
  stack.use(await superviseJobs(services));
  const stopping = new AbortController();
  const names = JOB_NAMES.filter((name) => roles.includes(JOB_KINDS[name].runsOn));
  stack.defer(async () => {
    const ended = Promise.all([...names, GIVEN_UP].map((name) => boss.offWork(name, { wait: true })));
    stopping.abort();
    await within(STOP_GRACE_SECONDS, ended)
      .catch((error) => log.warn("A job did not stop. It is taken up later.", { error }));
  });

  async function work(name: string, run: Run): Promise<void> {
    const worker: string = await boss.work(name, TAKING, async ([job]: Job[]) => {
      // The next job may have been waiting since before this one began.
      boss.notifyWorker(worker);
      return [await attempt(services, job, run, stopping.signal)];
    });
  }

  await work(GIVEN_UP, (job) => giveUp(handlers, job));
  for (const name of names) {
    const { run } = handlers[name];
    for (let slots = name === "analysis" ? slurm?.jobs ?? analyses : 1; slots > 0; slots--) {
      await work(
        name,
        ({ data }, signal) =>
          JOB_KINDS[name].timesItself
            ? run(data, signal)
            : withTimeLimit(TIME_LIMIT_MINUTES, signal, (signal) => run(data, signal)),
      );
    }
  }
  return stack.move();
}

/** The queue ignores the result once the job is no longer this attempt's. */
async function attempt(services: Services, job: Job, run: Run, stopping: AbortSignal): Promise<JobResult> {
  const { id, name } = job;
  const signal = AbortSignal.any([job.signal, stopping]);
  const start = performance.now();
  const record = (outcome: Parameters<typeof recordJob>[1]): void =>
    recordJob(name, outcome, (performance.now() - start) / 1000);
  try {
    signal.throwIfAborted();
    await services.store.holdingFiles(() => run(job, signal));
    record("done");
    return { id, status: "completed" };
  } catch (error) {
    if (signal.aborted) {
      record(stopping.aborted ? "interrupted" : "cancelled");
      if (stopping.aborted) await handBack(services, job);
      return { id, status: "failed" };
    }
    record("failed");
    log.error(`A job (${name}) failed.`, { jobId: id, attempt: job.retryCount + 1, error });
    const status = error instanceof OverTime ? "deadletter" : "failed";
    return { id, status, output: { reason: describeFault(error) } };
  }
}

/** The job keeps its place, and gets one more attempt for the one that it has lost. */
async function handBack({ db, jobs: { boss } }: Services, job: Job): Promise<void> {
  const { id, name, retryCount, retryLimit } = job;
  await db.transaction().execute(async (trx) => {
    const db = queueDb(trx);
    if ((await boss.cancel(name, { id, retryCount }, { db })).affected === 0) return;
    await boss.resume(name, id, { db });
    await boss.update(name, undefined, { id, retryLimit: retryLimit + 1, db });
  }).catch((error) =>
    log.warn("A job could not be handed back. It is taken up later.", { jobId: id, error })
  );
}

async function giveUp(handlers: JobHandlers, job: Job): Promise<void> {
  const { sourceName, sourceId, sourceOutput, sourceRetryCount, data } = job;
  const { reason = "The process that ran it was killed, or stopped answering." } = Object(sourceOutput);
  const attempts = (sourceRetryCount ?? 0) + 1;
  log.error(`A job (${sourceName}) was given up.`, { jobId: sourceId, attempts });
  await handlers[sourceName as JobName].giveUp?.(
    data,
    attempts > 1 ? `It was given up after ${attempts} attempts. ${reason}` : reason,
  );
}
