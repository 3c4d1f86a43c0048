import type { Selectable } from "kysely";
import { isConnectionLost } from "../db/connection_lost.ts";
import type { Db } from "../db/database.ts";
import type { Tables } from "../db/tables.ts";
import { PassingFault } from "../jobs/faults.ts";
import type { SlurmSettings } from "../jobs/job_settings.ts";
import { repeat } from "../jobs/repeat.ts";
import { cancelJobs, findJobs } from "../jobs/slurm/slurm_commands.ts";
import { log } from "../log.ts";
import type { Services } from "../services.ts";
import { asAttempt, type Attempt } from "./attempt.ts";

export type ClusterRun = Selectable<Tables["clusterRuns"]>;

const PREFIX = "readout-";
const WATCH_SECONDS = 3;

/** The run that an earlier attempt began, or a new one. Its name tells the cluster's other users nothing. */
export function openClusterRun(db: Db, attempt: Attempt): Promise<ClusterRun> {
  const { analysisId } = attempt;
  const name = `${PREFIX}${analysisId}-${crypto.randomUUID().slice(-12)}`;
  return asAttempt(db, attempt, (trx) =>
    trx.insertInto("clusterRuns").values({ name, analysisId })
      .onConflict((conflict) => conflict.column("analysisId").doUpdateSet({ analysisId }))
      .returningAll().executeTakeFirstOrThrow());
}

export function updateClusterRun(db: Db, attempt: Attempt, change: Partial<ClusterRun>): Promise<void> {
  return asAttempt(db, attempt, async (trx) => {
    await trx.updateTable("clusterRuns").set(change).where("analysisId", "=", attempt.analysisId).execute();
  });
}

/**
 * Cancels Slurm's jobs and removes the folders of analyses that have ended, however they did. It goes by the
 * database alone, so any worker finishes what a killed one left.
 */
export function watchCluster(services: Services, slurm: SlurmSettings): AsyncDisposable {
  return repeat(WATCH_SECONDS, (signal) =>
    releaseEndedRuns(services, slurm, signal).catch((error) => {
      if (signal.aborted || error instanceof PassingFault || isConnectionLost(error)) return;
      log.error("A run in the cluster could not be cleared away.", { error });
    }));
}

async function releaseEndedRuns(
  { db, store }: Services,
  slurm: SlurmSettings,
  signal: AbortSignal,
): Promise<void> {
  // Before the rows: a folder is made after its row.
  const folders = (await store.keptFolders()).filter((name) => name.startsWith(PREFIX));
  const runs = await db.selectFrom("clusterRuns as r").leftJoin("analyses as a", "a.id", "r.analysisId")
    .select(["r.name", "a.state"]).execute();
  const ended = new Set([...folders, ...runs.map(({ name }) => name)]);
  for (const { name, state } of runs) if (state === "open") ended.delete(name);
  for (const name of ended) {
    if ((await findJobs(slurm, name, signal)).some(({ ended }) => !ended)) {
      await cancelJobs(slurm, name, signal);
      continue;
    }
    await store.removeKeptFolder(name);
    await db.deleteFrom("clusterRuns").where("name", "=", name).execute();
  }
}
