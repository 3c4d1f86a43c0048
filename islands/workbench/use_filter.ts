import type { SavedFilter } from "../../contract/api/filters.ts";
import {
  ALL_VARIANTS_FILTER_ID,
  completeFilter,
  EMPTY_FILTER,
  type Filter,
  FILTER_FIELDS,
  type FilterHpoTerm,
} from "../../contract/filter.ts";
import { useUrl } from "../shared/url_state.tsx";
import { useQuery } from "../shared/use_query.ts";
import { lastListTab, type ListTab, tabAddress } from "./list_tab.ts";

/** A filter as the address holds it: the genes of its HPO terms would not fit, so the server looks them up. */
export type Rules = Omit<Filter, "hpoTerms"> & {
  hpoTerms: (Omit<FilterHpoTerm, "hpoGenes"> & { hpoGenes?: string[] })[];
};

export interface TabFilter {
  /** The saved filter that the rules started from. */
  base: SavedFilter;
  rules: Rules;
  edited: boolean;
  /** What to send as a query's filter. */
  choice: Rules | { filterId: number };
}

export interface FilterState extends TabFilter {
  saved: SavedFilter[];
  defaultId: number;
  /** The tab whose filter this is. */
  tab: ListTab;
  ofTab: Record<ListTab, TabFilter>;
  edit(changes: Partial<Rules>): void;
  choose(filterId: number): void;
}

/** The filter that the reviewer last saw the calls through: the workflow's default, the one in the address, or none. */
export function useFilter(workflowId: number): { filter?: FilterState; error?: string } {
  const url = useUrl();
  const { data, error } = useQuery("GET /cufi", { workflowId });
  if (!data) return { error };

  const find = (id?: number): SavedFilter | undefined =>
    data.savedFilters.find(({ filterId }) => filterId === id);
  const standard = find(data.defaultFilterId)!;
  const ofTab = {
    b: tabFilter(standard),
    c: tabFilter(find(url.number("filter")) ?? standard, parseRules(url.get("rules"))),
    x: tabFilter(find(ALL_VARIANTS_FILTER_ID)!),
  };
  const tab = lastListTab(url);
  const { base, rules } = ofTab[tab];
  const show = (filter: number, rules?: string): void => url.set({ ...tabAddress(url, "c"), filter, rules });
  return {
    filter: {
      ...ofTab[tab],
      saved: data.savedFilters,
      defaultId: data.defaultFilterId,
      tab,
      ofTab,
      edit(changes) {
        const printed = printRules({ ...rules, ...changes });
        show(base.filterId, printed === printRules(base) ? undefined : printed);
      },
      choose: (filterId) => show(filterId),
    },
  };
}

export function filterLabel({ base, edited }: TabFilter): string {
  return `${base.filterName}${edited ? ", as edited" : ""}`;
}

function tabFilter(base: SavedFilter, typed?: Rules): TabFilter {
  return {
    base,
    rules: typed ?? completeFilter(base),
    edited: typed !== undefined,
    choice: typed ?? { filterId: base.filterId },
  };
}

function printRules(rules: Rules): string {
  const set = FILTER_FIELDS.filter((field) =>
    JSON.stringify(rules[field]) !== JSON.stringify(EMPTY_FILTER[field])
  );
  return JSON.stringify(
    Object.fromEntries(set.map((field) => [field, rules[field]])),
    (key, value) => key === "hpoGenes" ? undefined : value,
  );
}

/** A mangled address gives rules that hide nothing, never rules that hide something else. */
function parseRules(text: string | undefined): Rules | undefined {
  if (text === undefined) return undefined;
  try {
    const rules = completeFilter(JSON.parse(text));
    return FILTER_FIELDS.every((field) => Array.isArray(rules[field]) === Array.isArray(EMPTY_FILTER[field]))
      ? rules
      : EMPTY_FILTER;
  } catch {
    return EMPTY_FILTER;
  }
}
