import { sql } from "kysely";
import { InputError } from "../../genomics/formats/input_error.ts";
import { recordEvent } from "../audit/record_event.ts";
import { type Db, jsonb } from "../db/database.ts";
import type { PedigreeFinding } from "../db/tables/families.ts";
import { Refused } from "../errors.ts";
import { runTask, TaskFailure } from "../jobs/run_task.ts";
import type { Services } from "../services.ts";
import { describeWork } from "./describe_work.ts";
import { publishFindings } from "./publish_findings.ts";
import { type FamilyNow, readFamily } from "./read_family.ts";
import { loadFamilyCalls, removeUnusedResults, Superseded } from "./results.ts";
import { storePairs } from "./store_pairs.ts";

export interface FamilyJob {
  familyId: number;
}

/** Fewer than the queue's, so that a run that keeps dying ends as failed and not as in progress for ever. */
const MAX_ATTEMPTS = 3;

type Outcome = { findings: PedigreeFinding[] } | { problem: string };

/** Does what is due, if anything. Nothing of a new result shows until one transaction makes it current. */
export async function runFamilyJob(
  services: Services,
  { familyId }: FamilyJob,
  signal: AbortSignal,
): Promise<void> {
  const { db } = services;
  const row = await db.selectFrom("families").select("sampleId").where("id", "=", familyId)
    .executeTakeFirst();
  const now = row && await readFamily(db, row.sampleId);
  if (now?.familyId !== familyId || now.state === "waiting" || now.state === "failed") return;
  if (now.resultId) {
    if (now.pairedCallSetId !== now.members[0].callSetId) await storePairs(db, now, now.resultId);
    return;
  }
  const { attempt } = await db.updateTable("families").set({
    requested: now.inputs,
    problem: null,
    attempt: sql`case when requested = ${now.inputs} then attempt + 1 else 1 end`,
  }).where("id", "=", familyId).returning("attempt").executeTakeFirstOrThrow();
  const { id: resultId } = await db.insertInto("familyResults").values({ familyId, madeFrom: now.inputs })
    .returning("id").executeTakeFirstOrThrow();

  const outcome: Outcome | undefined = attempt > MAX_ATTEMPTS
    ? { problem: `It was cut short ${MAX_ATTEMPTS} times. Check the server's log, memory and disk space.` }
    : await analyse(services, now, resultId, signal).catch((error) => {
      if (error instanceof Superseded) return undefined;
      if (error instanceof TaskFailure || error instanceof Refused || error instanceof InputError) {
        return { problem: error.message };
      }
      throw error;
    });
  if (outcome) await db.transaction().execute((trx) => conclude(trx, now, resultId, outcome));
  // Cards changed meanwhile queue no job, so the family is left as out of date and not as under way.
  await db.updateTable("families").set({ requested: null })
    .where("id", "=", familyId).where("requested", "=", now.inputs).where("problem", "is", null).execute();
  await removeUnusedResults(db, familyId, resultId);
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
