import { type RawBuilder, type SelectQueryBuilder, sql, type SqlBool } from "kysely";
import type { AuditPage, AuditSearch, PagedSearch } from "../../contract/api/audit.ts";
import { AUDIT_OBJECT_KINDS, AUDIT_OBJECTS } from "../../contract/audit_objects.ts";
import { type Db, jsonb } from "../db/database.ts";
import type { Tables } from "../db/tables.ts";
import { Refused } from "../errors.ts";
import type { Services } from "../services.ts";
import { actionWords } from "./action_words.ts";
import { describeIds } from "./describe_ids.ts";

/** Who reads which log. Without a workspace, it is the events that belong to none. */
export interface Reader {
  userId: number;
  workspaceId?: number;
}

type Events = SelectQueryBuilder<Tables, "auditEvents", object>;

export interface EventRow {
  eventId: number;
  created: string;
  userId: number | null;
  email: string | null;
  action: string;
  ids: Record<string, number | number[]>;
  /** Of the user whom the event is about. */
  objectEmail: string | null;
}

const SHOWN_IDS = 8;

export async function searchEvents(
  services: Services,
  reader: Reader,
  { page, pageSize, ...search }: PagedSearch,
): Promise<AuditPage> {
  const { db } = services;
  const found = matchingEvents(services, reader, search);
  const { total } = await found.select(sql<number>`count(*)`.as("total")).executeTakeFirstOrThrow();
  const rows = await readEvents(db, found, pageSize, (page - 1) * pageSize);
  const userIds = await distinct<number>(db, reader, "user_id");
  return {
    events: rows.map(({ ids, objectEmail, ...event }) => ({
      ...event,
      words: actionWords(event.action),
      details: describeIds(ids, objectEmail, SHOWN_IDS),
    })),
    total,
    users: await db.selectFrom("users").select(["id as userId", "email"])
      .where("id", "in", [0, ...userIds]).orderBy("email").execute(),
    actions: (await distinct<string>(db, reader, "action"))
      .map((action) => ({ action, words: actionWords(action) }))
      .sort((a, b) => a.words.localeCompare(b.words)),
  };
}

export function matchingEvents({ db, settings }: Services, reader: Reader, search: AuditSearch): Events {
  const { userId, action, objectKind, objectId, from, to } = search;
  if (from && to && from > to) {
    throw new Refused("invalid", `The first day, ${from}, is after the last, ${to}.`);
  }
  const midnight = (day: string, daysOn: number): RawBuilder<string> =>
    sql`(${day}::text::date + ${daysOn}::integer)::timestamp at time zone ${settings.locale.timeZone}`;
  const names = (objectKind ? [objectKind] : AUDIT_OBJECT_KINDS).flatMap((kind) => AUDIT_OBJECTS[kind]);
  const holds = (name: string): RawBuilder<SqlBool> =>
    objectId === undefined
      ? sql`jsonb_exists(ids, ${name})`
      : sql`ids @> ${jsonb({ [name]: name.endsWith("s") ? [objectId] : objectId })}`;

  let events = db.selectFrom("auditEvents").where(inLog(reader));
  if (userId !== undefined) events = events.where("userId", "=", userId);
  if (action) events = events.where("action", "=", action);
  if (objectKind || objectId !== undefined) events = events.where((eb) => eb.or(names.map(holds)));
  if (from) events = events.where("createdAt", ">=", midnight(from, 0));
  if (to) events = events.where("createdAt", "<", midnight(to, 1));
  return events;
}

/** Newest first. */
export function readEvents(db: Db, events: Events, limit: number, offset = 0): Promise<EventRow[]> {
  return db.selectFrom(events.selectAll().orderBy("id", "desc").limit(limit).offset(offset).as("e"))
    .leftJoin("users as u", "u.id", "e.userId")
    .select(["e.id as eventId", "e.createdAt as created", "e.userId", "u.email", "e.action", "e.ids"])
    .select(
      sql<string | null>`(select email from users where id = (e.ids ->> 'userId')::integer)`.as(
        "objectEmail",
      ),
    )
    .orderBy("e.id", "desc").execute();
}

function inLog({ workspaceId }: Reader): RawBuilder<SqlBool> {
  return workspaceId === undefined ? sql`workspace_id is null` : sql`workspace_id = ${workspaceId}`;
}

/** Steps through the index from value to value, where `select distinct` would read the whole log. */
async function distinct<Value>(db: Db, reader: Reader, name: "user_id" | "action"): Promise<Value[]> {
  const column = sql.raw(name);
  const { rows } = await sql<{ value: Value }>`
    with recursive found (value) as (
      select min(${column}) from audit_events where ${inLog(reader)}
      union all
      select (select min(${column}) from audit_events where ${inLog(reader)} and ${column} > value)
      from found where value is not null
    )
    select value from found where value is not null`.execute(db);
  return rows.map(({ value }) => value);
}
