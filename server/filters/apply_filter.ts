import { isDeepStrictEqual } from "node:util";
import type { FilterChoice } from "../../contract/api/filter_choice.ts";
import { describeFilter, type NamedPanel } from "../../contract/describe_filter.ts";
import {
  completeFilter,
  type Filter,
  FILTER_FIELDS,
  type FilterHpoTerm,
  threshold,
} from "../../contract/filter.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { notFound, Refused } from "../errors.ts";
import { findPanels } from "../panels/find_panels.ts";
import { BUILT_IN_FILTERS } from "./built_in_filters.ts";

/** A filter as it applies now. */
export interface AppliedFilter {
  filter: Filter;
  /** The saved filter's, if the rules are still the same. */
  filterName: string | null;
  /** In words, with the versions of its pseudopanels. */
  rules: string[];
  panels: NamedPanel[];
  /** Its own genes, its pseudopanels' and its terms'. Absent if it names none of these. */
  genes?: string[];
}

export async function applyFilter(db: Db, actor: Actor, choice: FilterChoice = {}): Promise<AppliedFilter> {
  const { filter, filterName } = await chosenFilter(
    db,
    actor,
    choice.allVariantsMode && !choice.customMode ? {} : choice,
  );
  const found = await findPanels(db, actor, filter.panelIds);
  const panels = found.map(({ panelId, name, version }) => ({ panelId, name, version }));
  const lists = [
    ...filter.genes.length > 0 ? [filter.genes] : [],
    ...found.map(({ genes }) => genes),
    ...filter.hpoTerms.map(({ hpoGenes }) => hpoGenes),
  ];
  const genes = lists.length > 0 ? [...new Set(lists.flat())] : undefined;
  return { filter, filterName, rules: describeFilter(filter, panels), panels, genes };
}

/** Raises a filter's lowest VAF to `percent`. It becomes a rule like any other, so that what it hides is told. */
export function withLowestVaf(applied: AppliedFilter, percent = 0): AppliedFilter {
  if (percent <= (threshold(applied.filter, "vafMin") ?? 0)) return applied;
  const filter = { ...applied.filter, vafOn: true, vafMin: percent };
  return { ...applied, filter, filterName: null, rules: describeFilter(filter, applied.panels) };
}

/** The rules that a choice carries, or without any those of the saved filter that it names. */
export async function chosenFilter(
  db: Db,
  actor: Actor,
  choice: FilterChoice,
): Promise<{ filter: Filter; filterName: string | null }> {
  const { filterId } = choice;
  const saved = filterId === undefined ? undefined : await findFilter(db, actor, filterId);
  if (
    filterId !== undefined && !FILTER_FIELDS.some((field) => field in choice && choice[field] !== undefined)
  ) {
    if (!saved) throw notFound("filter", filterId);
    return { filter: saved.filter, filterName: saved.name };
  }
  const filter = completeFilter({ ...choice, hpoTerms: choice.hpoTerms?.map(requireGenes) });
  return { filter, filterName: saved && isDeepStrictEqual(saved.filter, filter) ? saved.name : null };
}

async function findFilter(
  db: Db,
  actor: Actor,
  filterId: number,
): Promise<{ name: string; filter: Filter } | undefined> {
  const saved = BUILT_IN_FILTERS.find(({ id }) => id === filterId) ??
    await db.selectFrom("savedFilters").select(["name", "rules"])
      .where("id", "=", filterId).where("workspaceId", "=", actor.workspaceId).executeTakeFirst();
  return saved && { name: saved.name, filter: completeFilter(saved.rules) };
}

function requireGenes(
  { hpoId, hpoTermName = "", hpoGenes }: NonNullable<FilterChoice["hpoTerms"]>[number],
): FilterHpoTerm {
  if (hpoGenes) return { hpoId, hpoTermName, hpoGenes };
  throw new Refused(
    "invalid",
    `cufi.hpo_terms is not valid: ${hpoId} has no genelist. Give terms as GET /ra/hpo lists them.`,
  );
}
