import type { FilterListing, SavedFilter } from "../../contract/api/filters.ts";
import { ALL_VARIANTS_FILTER_ID, completeFilter } from "../../contract/filter.ts";
import type { Actor } from "../accounts/actor.ts";
import { userName } from "../accounts/profile.ts";
import type { Db } from "../db/database.ts";
import { notFound } from "../errors.ts";
import { BUILT_IN_FILTERS, builtInDefault } from "./built_in_filters.ts";

/** The built-in filters, then the workspace's own by name; and the default of a workflow. */
export async function listFilters(
  db: Db,
  actor: Actor,
  workflowId?: number,
): Promise<FilterListing & { defaultFilterId: number }> {
  const defaults = await defaultFilters(db, actor);
  if (workflowId !== undefined && !defaults.has(workflowId)) throw notFound("workflow", workflowId);
  const own = await db.selectFrom("savedFilters as f")
    .select([
      "id",
      "name",
      "note",
      "rules",
      "locked",
      "changedAt as made",
      userName("f.userId").as("userName"),
    ])
    .where("workspaceId", "=", actor.workspaceId).orderBy((eb) => eb.fn("lower", ["name"])).execute();
  const builtIn = BUILT_IN_FILTERS.map((filter) => ({ ...filter, locked: true, made: null, userName: null }));

  const savedFilters = [...builtIn, ...own].map(
    ({ id, name, note, rules, locked, made, userName }, index): SavedFilter => {
      const defaultWorkflowIds = [...defaults.keys()].filter((workflow) => defaults.get(workflow) === id);
      return {
        filterId: id,
        filterName: name,
        filterNote: note,
        filterLocked: locked,
        builtIn: index < builtIn.length,
        filterDefault: defaultWorkflowIds.some((workflow) => workflow === (workflowId ?? workflow)),
        defaultWorkflowIds,
        userName,
        made,
        ...completeFilter(rules),
      };
    },
  );
  return {
    savedFilters,
    filterOptions: savedFilters.map(({ filterId, filterName, filterLocked }) => ({
      filterId,
      filterName,
      filterLocked,
    })),
    defaultFilterId: workflowId === undefined ? ALL_VARIANTS_FILTER_ID : defaults.get(workflowId)!,
  };
}

/** The default filter's id for each of the workspace's workflows. */
export async function defaultFilters(db: Db, actor: Actor): Promise<Map<number, number>> {
  const workflows = await db.selectFrom("workflows as w").leftJoin(
    "defaultFilters as d",
    "d.workflowId",
    "w.id",
  )
    .select(["w.id", "w.analysisType", "d.filterId"]).where("w.workspaceId", "=", actor.workspaceId)
    .orderBy("w.id").execute();
  return new Map(
    workflows.map(({ id, analysisType, filterId }) => [id, filterId ?? builtInDefault(analysisType)]),
  );
}
