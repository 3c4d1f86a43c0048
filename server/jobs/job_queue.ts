import { fromKysely, PgBoss } from "pg-boss";
import type { CnvJob } from "../cnv/run_cnv_job.ts";
import type { Database, Db } from "../db/database.ts";
import type { FamilyJob } from "../families/run_family_job.ts";
import type { UpdateJob } from "../updates/run_update_job.ts";
import type { IdentityJob } from "../identity/run_identity_job.ts";
import type { GenebeJob } from "../genebe/run_genebe_job.ts";
import { MAIL_ATTEMPTS } from "../mail/deliver_mail.ts";
import { stackForLog } from "../stack_for_log.ts";

/** The queues, with what a job in each carries. */
export interface Jobs {
  analysis: { analysisId: number };
  /** Where an analysis goes once it has used up its attempts. */
  analysis_abandoned: { analysisId: number };
  check_input: { fileId: number };
  cnv: CnvJob;
  family: FamilyJob;
  update: UpdateJob;
  identity: IdentityJob;
  genebe: GenebeJob;
  mail: { mailId: number };
  multiqc: { projectId: number };
  /** Without a user when the address has no account. */
  password_reset: { userId: number | null };
  /** Frees the stored files and the calls whose rows have been deleted. */
  purge: { keys: string[]; callSetIds: number[] };
}

export type JobHandlers = { [Name in keyof Jobs]: (job: Jobs[Name], signal: AbortSignal) => Promise<void> };

/** A new job wakes its worker at once. Polling finds those that were put off or are to be tried again. */
const POLLING = { pollingIntervalSeconds: 1, notifyPollingIntervalSeconds: 4 };

const DURABLE = { notify: true, retryLimit: 5, heartbeatSeconds: 20, expireInSeconds: 24 * 3600 };

const QUEUES: Record<keyof Jobs, Parameters<PgBoss["createQueue"]>[1]> = {
  analysis_abandoned: DURABLE,
  analysis: { ...DURABLE, deadLetter: "analysis_abandoned" },
  check_input: DURABLE,
  cnv: DURABLE,
  family: DURABLE,
  update: DURABLE,
  identity: DURABLE,
  genebe: DURABLE,
  mail: { ...DURABLE, retryLimit: MAIL_ATTEMPTS, retryDelay: 2, retryBackoff: true },
  multiqc: DURABLE,
  password_reset: DURABLE,
  purge: DURABLE,
};

/** Durable background work. A job whose process dies is handed out again. */
export class JobQueue implements AsyncDisposable {
  readonly #stopping = new AbortController();

  private constructor(private readonly boss: PgBoss, readonly exclusive: boolean) {}

  static async open({ queueOptions, exclusive }: Database): Promise<JobQueue> {
    const boss = new PgBoss({
      ...queueOptions,
      schedule: false,
      useListenNotify: true,
      // Supervision finds the jobs of other processes that have died.
      superviseIntervalSeconds: exclusive ? 60 : 5,
      monitorIntervalSeconds: exclusive ? 60 : 5,
    });
    boss.on("error", (error) => console.error(`The job queue failed: ${error.message}`));
    await boss.start();
    for (const [name, options] of Object.entries(QUEUES)) await boss.createQueue(name, options);
    return new JobQueue(boss, exclusive);
  }

  /** Queues a job if, and only if, the transaction commits. */
  async send<Name extends keyof Jobs>(
    trx: Db,
    name: Name,
    job: Jobs[Name],
    priority = 0,
    delaySeconds?: number,
  ): Promise<void> {
    await this.boss.send(name, job, {
      db: fromKysely(trx.withoutPlugins()),
      priority,
      startAfter: delaySeconds,
    });
  }

  /** Moves a job that is still waiting. A higher priority goes first. */
  async prioritise<Name extends keyof Jobs>(
    trx: Db,
    name: Name,
    job: Jobs[Name],
    priority: number,
  ): Promise<void> {
    const db = fromKysely(trx.withoutPlugins());
    for (const { id } of await this.boss.findJobs(name, { data: job, queued: true, db })) {
      await this.boss.update(name, undefined, { id, priority, db });
    }
  }

  /** Starts taking jobs, one at a time from each queue. */
  async work(handlers: JobHandlers): Promise<void> {
    for (const name of Object.keys(QUEUES) as (keyof Jobs)[]) {
      if (this.exclusive) await this.#releaseOrphans(name);
      const worker: string = await this.boss.work<never>(name, POLLING, async ([{ data, signal }]) => {
        // The next job may have been waiting since before this one began.
        this.boss.notifyWorker(worker);
        try {
          await handlers[name](data, AbortSignal.any([signal, this.#stopping.signal]));
        } catch (error) {
          if (!this.#stopping.signal.aborted) {
            console.error(`A job (${name}) failed:`, stackForLog(error));
          }
          throw new Error((error as Error).message);
        }
      });
    }
  }

  /** With the database to ourselves, an active job can only be a dead process's. No need to wait for its heartbeat. */
  async #releaseOrphans(name: string): Promise<void> {
    const active = (await this.boss.findJobs(name)).filter(({ state }) => state === "active");
    if (active.length > 0) await this.boss.fail(name, active.map(({ id }) => id));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const stopped = this.boss.stop({ graceful: true, timeout: 10_000 });
    this.#stopping.abort();
    await stopped;
  }
}
