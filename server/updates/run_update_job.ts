import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import type { ReferenceManifest } from "../../contract/reference.ts";
import { STATUS } from "../../contract/statuses.ts";
import type { Reference } from "../../genomics/reference/open_reference.ts";
import { recordEvent } from "../audit/record_event.ts";
import { takeBatch } from "../call_sets/batch_files.ts";
import { refreshStatistics } from "../call_sets/refresh_statistics.ts";
import type { Db } from "../db/database.ts";
import type { Tables } from "../db/tables.ts";
import { requestFamilies } from "../families/request_family.ts";
import { runTask } from "../jobs/run_task.ts";
import { indexCalls } from "../lab_calls/index_calls.ts";
import type { Services } from "../services.ts";
import { readKnowledge } from "./clinvar_knowledge.ts";
import {
  beginCopy,
  copyCalls,
  giveUpCopies,
  lockOnSource,
  makeCurrent,
  Overtaken,
  TakenOver,
} from "./copy_call_set.ts";
import { raiseAlerts } from "./raise_alerts.ts";
import { writeCallFiles } from "./write_call_files.ts";
import { log } from "../log.ts";

export interface UpdateJob {
  sampleId: number;
}

type Update = Pick<Tables["sampleUpdates"], "sampleId" | "sourceId" | "version">;

const PAUSE_MS = 1000;
/** For one sample, so that a lab that is always analysing still gets its alerts. */
const MAX_PAUSES = 300;

/** It starts afresh each time, and nothing of it shows until one transaction ends it. */
export async function runUpdateJob(
  services: Services,
  { sampleId }: UpdateJob,
  signal: AbortSignal,
): Promise<void> {
  const { db, references } = services;
  const found = await db.selectFrom("sampleUpdates as u").innerJoin("samples as s", "s.id", "u.sampleId")
    .innerJoin("projects as p", "p.id", "s.projectId").innerJoin("workflows as w", "w.id", "p.workflowId")
    .innerJoin("callSets as c", "c.id", "u.sourceId")
    .select(["u.sampleId", "u.sourceId", "u.version", "w.reference as name", "c.reference as used"])
    .select("s.workspaceId")
    .where("u.sampleId", "=", sampleId).where("u.state", "=", "waiting").executeTakeFirst();
  if (!found) return;
  const { name, used, workspaceId, ...update } = found;
  try {
    const reference = await references.open(name);
    if (reference.manifest.version !== update.version) throw new Overtaken();
    if (!isSameGenome(used, reference.manifest)) return await endUpdate(db, update, "other_genome");
    await updateSample(services, update, reference, used.version, signal);
  } catch (error) {
    if (signal.aborted) throw error;
    if (error instanceof TakenOver) return;
    // A sample that is still behind is queued again when the references are next looked at.
    if (error instanceof Overtaken) return await endUpdate(db, update, "done");
    log.error("A sample could not be annotated again.", { sampleId, error });
    return await endUpdate(db, update, "failed");
  }
  // So that the next search need not.
  await indexCalls(db, workspaceId, { signal });
}

/** Calls were made and left-aligned on one sequence, and mean nothing on another. */
function isSameGenome(a: ReferenceManifest, b: ReferenceManifest): boolean {
  return a.assembly === b.assembly && a.sources.fasta?.digest === b.sources.fasta?.digest;
}

async function updateSample(
  { db, store, jobs }: Services,
  update: Update,
  reference: Reference,
  usedVersion: string,
  signal: AbortSignal,
): Promise<void> {
  const { sampleId, sourceId, version } = update;
  const giveWay = givingWay(db, signal);
  await giveWay();
  const copy = await db.transaction().execute(async (trx) => {
    const { status } = await lockOnSource(trx, update);
    if (status === STATUS.signedOut || usedVersion === version) return undefined;
    return await beginCopy(trx, update, reference.manifest);
  });
  await using scratch = await store.scratch();
  const before = await readKnowledge(db, sourceId);
  const { files, rowCount } = await writeCallFiles(db, sourceId, scratch.path);
  let copied = 0;
  const after = await runTask("reannotate", {
    reference,
    files,
    clinvarOnly: !copy,
    batchFolder: scratch.path,
  }, {
    signal,
    async onEvent(path) {
      await giveWay();
      copied += await copyCalls(db, copy!, await takeBatch(path));
    },
  });
  await refreshStatistics(db, copied);

  await db.transaction().execute(async (trx) => {
    const { status, workspaceId } = await lockOnSource(trx, update);
    // It may have been signed out meanwhile.
    const replaces = copy && status !== STATUS.signedOut;
    if (replaces) {
      if (copied !== rowCount) throw new Error(`${copied} of ${rowCount} calls were copied.`);
      await makeCurrent(trx, copy);
      await requestFamilies(trx, jobs, sampleId);
    } else {
      await giveUpCopies(trx, sampleId);
      const check = {
        version,
        knowledge: sql<never>`${JSON.stringify(after.source ? after : before)}::text::json`,
      };
      await trx.insertInto("clinvarChecks").values({ checkedId: sourceId, ...check })
        .onConflict((conflict) => conflict.column("checkedId").doUpdateSet(check)).execute();
    }
    await raiseAlerts(trx, sampleId, before, after);
    await endUpdate(trx, update, "done");
    await recordEvent(trx, { workspaceId }, replaces ? "sample.reannotate" : "sample.check_clinvar", {
      sampleId,
      callSetId: replaces ? copy.id : sourceId,
    });
  });
}

async function endUpdate(
  db: Db,
  update: Update,
  state: Tables["sampleUpdates"]["state"],
): Promise<void> {
  await db.updateTable("sampleUpdates").set({ state, changedAt: sql`now()` }).where((eb) => eb.and(update))
    .execute();
}

function givingWay(db: Db, signal: AbortSignal): () => Promise<void> {
  let pauses = 0;
  const analysing = db.selectFrom("analyses").select("id").where("state", "=", "open").limit(1);
  return async () => {
    while (pauses < MAX_PAUSES && await analysing.executeTakeFirst()) {
      pauses++;
      await sleep(PAUSE_MS, undefined, { signal });
    }
  };
}
