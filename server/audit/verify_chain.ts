import { sql } from "kysely";
import { createHash } from "node:crypto";
import type { ChainCheck } from "../../contract/api/audit.ts";
import type { Db } from "../db/database.ts";

const BATCH = 2000;

interface Link {
  position: number;
  eventId: number;
  hash: string;
  workspaceId: number | null;
  userId: number | null;
  /** These three are null when the event is gone. */
  microseconds: string | null;
  action: string | null;
  ids: string | null;
}

/**
 * Walks the whole chain, a batch at a time. The hashes are worked out here, because whoever can change
 * events can also replace the database's functions. `notedHead` is the head of an earlier check.
 */
export async function verifyChain(db: Db, notedHead?: string): Promise<ChainCheck> {
  const [notedPosition, notedHash] = notedHead?.split(":") ?? [];
  let last = { position: 0, hash: "" };
  const result = (problem: string | null): ChainCheck => ({
    checked: last.position,
    head: last.position > 0 ? `${last.position}:${last.hash}` : null,
    problem,
  });

  for (let links; (links = await linksAfter(db, last.position)).length > 0;) {
    for (const link of links) {
      const problem = faultOf(link, last);
      if (problem) return result(problem);
      if (link.position === Number(notedPosition) && link.hash !== notedHash) {
        return result(
          `Event ${link.eventId} does not have the noted hash: the log was rewritten at or before position ${link.position}.`,
        );
      }
      last = link;
    }
  }
  if (Number(notedPosition) > last.position) {
    return result(
      `The log ends at position ${last.position}, but reached ${notedPosition} when its head was noted: its end was cut off.`,
    );
  }
  const stray = await db.selectFrom("auditEvents as e").leftJoin("auditLinks as l", "l.eventId", "e.id")
    .select(sql<number | null>`min(e.id)`.as("id"))
    .where((eb) => eb.or([eb("l.eventId", "is", null), eb("l.position", "<", 1)])).executeTakeFirstOrThrow();
  return result(stray.id === null ? null : `Event ${stray.id} is not in the chain.`);
}

function faultOf(link: Link, last: { position: number; hash: string }): string | undefined {
  const { position, eventId, workspaceId, userId, microseconds, action, ids } = link;
  if (position !== last.position + 1) {
    return `Event ${eventId} is at position ${position}, but position ${last.position + 1} has been removed.`;
  }
  if (action === null) return `Event ${eventId}, at position ${position}, has been removed.`;
  const text = [last.hash, position, eventId, workspaceId, userId, microseconds, action, ids].join("|");
  if (createHash("sha256").update(text).digest("hex") !== link.hash) {
    return `Event ${eventId}, at position ${position}, has been changed.`;
  }
}

function linksAfter(db: Db, position: number): Promise<Link[]> {
  return db.selectFrom("auditLinks as l").leftJoin("auditEvents as e", "e.id", "l.eventId")
    .select([
      "l.position",
      "l.eventId",
      "e.workspaceId",
      "e.userId",
      "e.action",
      sql<string>`encode(l.hash, 'hex')`.as("hash"),
      sql<string | null>`(extract(epoch from e.created_at) * 1000000)::bigint::text`.as("microseconds"),
      sql<string | null>`e.ids::text`.as("ids"),
    ])
    .where("l.position", ">", position).orderBy("l.position").limit(BATCH).execute();
}
