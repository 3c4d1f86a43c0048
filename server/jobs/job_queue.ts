import { type Db as QueueDb, fromKysely, PgBoss } from "pg-boss";
import type { Database, Db } from "../db/database.ts";
import { log } from "../log.ts";
import { JOB_KINDS, type JobName, type Jobs, QUEUES } from "./job_kinds.ts";
import { nextRound, priorityOf, roundOf } from "./job_order.ts";

/** While the database is away, every poll of every queue fails. */
const QUIET_MS = 30_000;

export function queueDb(trx: Db): QueueDb {
  return fromKysely(trx.withoutPlugins());
}

/** Durable background work. `takeJobs` does it. */
export class JobQueue implements AsyncDisposable {
  private constructor(readonly boss: PgBoss, readonly exclusive: boolean) {}

  static async open({ queueOptions, exclusive }: Database): Promise<JobQueue> {
    const boss = new PgBoss({
      ...queueOptions,
      schedule: false,
      useListenNotify: true,
      // `superviseJobs` chooses the moments.
      supervise: false,
      monitorIntervalSeconds: 3,
      instanceHeartbeatSeconds: exclusive ? 60 : 10,
    });
    let quietUntil = 0;
    boss.on("error", ({ message }) => {
      if (Date.now() < quietUntil) return;
      quietUntil = Date.now() + QUIET_MS;
      log.warn(`The job queue failed, and keeps trying: ${message}`);
    });
    try {
      await boss.start();
      for (const { name, ...options } of QUEUES) await boss.createQueue(name, options);
    } catch (error) {
      await boss.stop({ graceful: false });
      throw error;
    }
    return new JobQueue(boss, exclusive);
  }

  /** Queues a job if, and only if, the transaction commits. A more urgent one goes first. */
  async send<Name extends JobName>(
    trx: Db,
    name: Name,
    job: Jobs[Name],
    urgency = 0,
    delaySeconds?: number,
  ): Promise<void> {
    const { subject, workspace } = JOB_KINDS[name];
    await this.boss.send(name, job, {
      db: queueDb(trx),
      priority: priorityOf(urgency, workspace ? await nextRound(trx, name, workspace(job)) : 0),
      startAfter: delaySeconds,
      ...subject && { singletonKey: String(subject(job)) },
      ...workspace && { group: { id: String(workspace(job)) } },
    });
  }

  /** Changes the urgency of a job that is still waiting. It keeps its turn. */
  async prioritise<Name extends JobName>(
    trx: Db,
    name: Name,
    job: Partial<Jobs[Name]>,
    urgency: number,
  ): Promise<void> {
    const db = queueDb(trx);
    for (const { id, priority } of await this.boss.findJobs(name, { data: job, queued: true, db })) {
      await this.boss.update(name, undefined, { id, priority: priorityOf(urgency, roundOf(priority)), db });
    }
  }

  /** A process that is running the job learns of it at its next heartbeat. */
  async cancel<Name extends JobName>(trx: Db, name: Name, job: Partial<Jobs[Name]>): Promise<void> {
    const db = queueDb(trx);
    for (const { id } of await this.boss.findJobs(name, { data: job, db })) {
      await this.boss.cancel(name, id, { db });
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.boss.stop({ graceful: true, timeout: 1000 });
  }
}
