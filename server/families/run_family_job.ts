import { sql } from "kysely";
import { recordEvent } from "../audit/record_event.ts";
import { type Db, jsonb } from "../db/database.ts";
import type { PedigreeFinding } from "../db/tables/families.ts";
import { isFinal } from "../jobs/faults.ts";
import { runTask } from "../jobs/run_task.ts";
import type { Services } from "../services.ts";
import { describeWork } from "./describe_work.ts";
import { publishFindings } from "./publish_findings.ts";
import { type FamilyNow, readFamily } from "./read_family.ts";
import { loadFamilyCalls, removeUnusedResults, Superseded } from "./results.ts";
import { storePairs } from "./store_pairs.ts";

export interface FamilyJob {
  familyId: number;
}

type Outcome = { findings: PedigreeFinding[] } | { problem: string };

/** Does what is due, if anything. Nothing of a new result shows until one transaction makes it current. */
export async function runFamilyJob(
  services: Services,
  { familyId }: FamilyJob,
  signal: AbortSignal,
): Promise<void> {
  const { db } = services;
  const now = await readDue(db, familyId);
  if (!now) return;
  if (now.resultId) {
    if (now.pairedCallSetId !== now.members[0].callSetId) await storePairs(db, now, now.resultId);
    return;
  }
  await db.updateTable("families").set({ requested: now.inputs, problem: null }).where("id", "=", familyId)
    .execute();
  const { id: resultId } = await db.insertInto("familyResults").values({ familyId, madeFrom: now.inputs })
    .returning("id").executeTakeFirstOrThrow();

  const outcome = await analyse(services, now, resultId, signal).catch((error) => {
    if (error instanceof Superseded) return undefined;
    if (!isFinal(error)) throw error;
    return { problem: error.message };
  });
  if (outcome) await db.transaction().execute((trx) => conclude(trx, now, resultId, outcome));
  // Cards changed meanwhile queue no job, so the family is left as out of date and not as under way.
  await db.updateTable("families").set({ requested: null })
    .where("id", "=", familyId).where("requested", "=", now.inputs).where("problem", "is", null).execute();
  await removeUnusedResults(db, familyId, resultId);
}

export async function abandonFamily(db: Db, { familyId }: FamilyJob, problem: string): Promise<void> {
  const now = await readDue(db, familyId);
  if (now?.state !== "running") return;
  const { resultId } = await db.selectFrom("familyResults").where("familyId", "=", familyId)
    .select(sql<number>`coalesce(max(id), 0)`.as("resultId")).executeTakeFirstOrThrow();
  await db.transaction().execute((trx) => conclude(trx, now, resultId, { problem }));
  await removeUnusedResults(db, familyId, resultId);
}

async function readDue(db: Db, familyId: number): Promise<FamilyNow | undefined> {
  const row = await db.selectFrom("families").select("sampleId").where("id", "=", familyId)
    .executeTakeFirst();
  const now = row && await readFamily(db, row.sampleId);
  return now?.familyId === familyId && now.state !== "waiting" && now.state !== "failed" ? now : undefined;
}

async function analyse(
  services: Services,
  now: FamilyNow,
  resultId: number,
  signal: AbortSignal,
): Promise<Outcome> {
  await using scratch = await services.store.scratch();
  const findings = await runTask("family", await describeWork(services, now, scratch.path), {
    signal,
    onEvent: (rows) => loadFamilyCalls(services.db, now, resultId, rows),
  });
  // An annotation update may have given the proband another call set meanwhile.
  const later = await readFamily(services.db, now.sampleId);
  if (later?.inputs !== now.inputs) throw new Superseded();
  await storePairs(services.db, later, resultId);
  return { findings };
}

async function conclude(trx: Db, now: FamilyNow, resultId: number, outcome: Outcome): Promise<void> {
  const { familyId, sampleId } = now;
  const sampleIds = now.members.map((member) => member.sampleId);
  // Samples before the family, as everywhere else.
  const [owner] = await trx.selectFrom("samples").select("workspaceId").where("id", "in", sampleIds).orderBy(
    "id",
  )
    .forUpdate().execute();
  const later = await readFamily(trx, sampleId);
  if (later?.familyId !== familyId || later.inputs !== now.inputs || later.resultId) return;
  if ("findings" in outcome) {
    await trx.updateTable("familyResults").set({ findings: jsonb(outcome.findings) }).where(
      "id",
      "=",
      resultId,
    )
      .execute();
  }
  await trx.updateTable("families")
    .set("findings" in outcome ? { resultId } : { resultId: null, problem: outcome.problem })
    .where("id", "=", familyId).execute();
  await publishFindings(trx, sampleIds);
  await recordEvent(trx, owner, "findings" in outcome ? "family.finish" : "family.fail", {
    sampleId,
    sampleIds,
  });
}
