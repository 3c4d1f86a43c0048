import { sql } from "kysely";
import type { FilterChoice } from "../../contract/api/filter_choice.ts";
import { ROLE } from "../../contract/roles.ts";
import { type Actor, requireRole } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import { type Db, jsonb } from "../db/database.ts";
import { notFound, Refused } from "../errors.ts";
import { findPanels } from "../panels/find_panels.ts";
import { chosenFilter } from "./apply_filter.ts";
import { BUILT_IN_FILTERS } from "./built_in_filters.ts";
import { defaultFilters } from "./list_filters.ts";

interface FilterRow {
  id: number;
  name: string;
  note: string;
  locked: boolean;
}

/** Saves a choice's rules over the filter with the id `over`, or without one as a new filter. Gives its id. */
export function saveFilter(db: Db, actor: Actor, choice: FilterChoice, over?: number): Promise<number> {
  return changeFilters(db, actor, async (trx) => {
    const earlier = over === undefined
      ? undefined
      : requireUnlocked(await findRow(trx, actor, over), "saved over");
    const name = choice.filterName || earlier?.name;
    if (!name) throw new Refused("invalid", "cufi.cufi_name is missing. Please input name.");
    await requireFreeName(trx, actor, name, over);
    const locked = choice.filterLocked ?? false;
    if (locked) requireRole(actor, ROLE.owner);
    const { filter } = await chosenFilter(trx, actor, choice);
    await findPanels(trx, actor, filter.panelIds);

    const { workspaceId, userId } = actor;
    const values = {
      name,
      note: choice.filterNote ?? earlier?.note ?? "",
      rules: jsonb(filter),
      locked,
      userId,
    };
    const { id } = earlier
      ? await trx.updateTable("savedFilters").set({ ...values, changedAt: sql`now()` }).where(
        "id",
        "=",
        earlier.id,
      )
        .returning("id").executeTakeFirstOrThrow()
      : await trx.insertInto("savedFilters").values({ ...values, workspaceId }).returning("id")
        .executeTakeFirstOrThrow();
    await recordEvent(trx, actor, earlier ? "filter.change" : "filter.create", { filterId: id });
    return id;
  });
}

/** Workflows that had it as their default go back to the built-in one. */
export function deleteFilter(db: Db, actor: Actor, filterId: number): Promise<void> {
  return changeFilters(db, actor, async (trx) => {
    requireUnlocked(await findRow(trx, actor, filterId), "deleted");
    await trx.deleteFrom("defaultFilters").where("filterId", "=", filterId).execute();
    await trx.deleteFrom("savedFilters").where("id", "=", filterId).execute();
    await recordEvent(trx, actor, "filter.delete", { filterId });
  });
}

export function lockFilter(db: Db, actor: Actor, filterId: number, locked: boolean): Promise<void> {
  return changeFilters(db, actor, async (trx) => {
    const { name } = await findRow(trx, actor, filterId);
    if (!locked && BUILT_IN_FILTERS.some(({ id }) => id === filterId)) {
      throw new Refused(
        "conflict",
        `${name} is built in and stays locked. Save it as a new filter to change it.`,
      );
    }
    await trx.updateTable("savedFilters").set({ locked }).where("id", "=", filterId).execute();
    await recordEvent(trx, actor, locked ? "filter.lock" : "filter.unlock", { filterId });
  });
}

export function setDefaultFilter(db: Db, actor: Actor, workflowId: number, filterId: number): Promise<void> {
  return changeFilters(db, actor, async (trx) => {
    await findRow(trx, actor, filterId);
    if (!(await defaultFilters(trx, actor)).has(workflowId)) throw notFound("workflow", workflowId);
    await trx.insertInto("defaultFilters").values({ workflowId, filterId })
      .onConflict((conflict) => conflict.column("workflowId").doUpdateSet({ filterId })).execute();
    await recordEvent(trx, actor, "filter.set_default", { filterId, workflowId });
  });
}

/** One change to a workspace's filters at a time, so that what it checked still holds when it writes. */
function changeFilters<T>(db: Db, actor: Actor, change: (trx: Db) => Promise<T>): Promise<T> {
  return db.transaction().execute(async (trx) => {
    await sql`select pg_advisory_xact_lock(hashtext('saved_filters'), ${actor.workspaceId})`.execute(trx);
    return await change(trx);
  });
}

async function findRow(trx: Db, actor: Actor, filterId: number): Promise<FilterRow> {
  const builtIn = BUILT_IN_FILTERS.find(({ id }) => id === filterId);
  if (builtIn) return { ...builtIn, locked: true };
  return await trx.selectFrom("savedFilters").select(["id", "name", "note", "locked"])
    .where("id", "=", filterId).where("workspaceId", "=", actor.workspaceId)
    .executeTakeFirstOrThrow(() => notFound("filter", filterId));
}

function requireUnlocked(filter: FilterRow, action: string): FilterRow {
  if (!filter.locked) return filter;
  throw new Refused("conflict", `The filter ${filter.name} is locked and cannot be ${action}.`);
}

async function requireFreeName(trx: Db, actor: Actor, name: string, ownId = 0): Promise<void> {
  const taken = BUILT_IN_FILTERS.find((filter) => filter.name.toLowerCase() === name.toLowerCase()) ??
    await trx.selectFrom("savedFilters").select("name").where("workspaceId", "=", actor.workspaceId)
      .where(sql<boolean>`lower(name) = lower(${name})`).where("id", "!=", ownId).executeTakeFirst();
  if (taken) {
    throw new Refused("conflict", `There already is a filter named ${taken.name}. Choose another name.`);
  }
}
