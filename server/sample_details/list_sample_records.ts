import { sql } from "kysely";
import type { SampleRecord } from "../../contract/api/sample_details.ts";
import type { Actor } from "../accounts/actor.ts";
import { userName } from "../accounts/profile.ts";
import type { Db } from "../db/database.ts";
import { findSample } from "../samples/find_sample.ts";
import { describeEvent, type EventIds } from "./describe_event.ts";

/** The sample's audit events in words, the latest first. */
export async function listSampleRecords(db: Db, actor: Actor, sampleId: number): Promise<SampleRecord[]> {
  await findSample(db, actor, sampleId);
  const events = await db.selectFrom("auditEvents as e")
    .select(["e.id as recordId", "e.createdAt as made", "e.action", sql<EventIds>`e.ids`.as("ids")])
    .select(userName<string | null>("e.userId").as("userName"))
    .where(sql`e.ids ->> 'sampleId'`, "=", String(sampleId)).where("e.workspaceId", "=", actor.workspaceId)
    .orderBy("e.id", "desc").execute();
  return events.map(({ action, ids, ...event }) => ({ ...event, text: describeEvent(action, ids) }));
}
