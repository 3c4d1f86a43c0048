import type { SavedFilter } from "../../contract/api/filters.ts";
import {
  completeFilter,
  EMPTY_FILTER,
  type Filter,
  FILTER_FIELDS,
  type FilterHpoTerm,
} from "../../contract/filter.ts";
import { useUrl } from "../shared/url_state.tsx";
import { useQuery } from "../shared/use_query.ts";

/** A filter as the address holds it: the genes of its HPO terms would not fit, so the server looks them up. */
export type Rules = Omit<Filter, "hpoTerms"> & {
  hpoTerms: (Omit<FilterHpoTerm, "hpoGenes"> & { hpoGenes?: string[] })[];
};

export interface FilterState {
  saved: SavedFilter[];
  defaultId: number;
  /** The saved filter that the rules started from. */
  base: SavedFilter;
  rules: Rules;
  edited: boolean;
  /** What to send as a query's filter. */
  choice: Rules | { filterId: number };
  edit(changes: Partial<Rules>): void;
  choose(filterId: number): void;
}

/** The filter of the open tab: the workflow's default, or on the custom tab the one in the address. */
export function useFilter(workflowId: number): { filter?: FilterState; error?: string } {
  const url = useUrl();
  const { data, error } = useQuery("GET /cufi", { workflowId });
  if (!data) return { error };

  const custom = url.get("tab") !== undefined;
  const find = (id?: number): SavedFilter | undefined =>
    data.savedFilters.find(({ filterId }) => filterId === id);
  const base = (custom && find(url.number("filter"))) || find(data.defaultFilterId)!;
  const typed = custom ? parseRules(url.get("rules")) : undefined;
  const rules = typed ?? completeFilter(base);
  const show = (filter: number, rules?: string): void =>
    url.set({ tab: "c", filter, rules, page: undefined });
  return {
    filter: {
      saved: data.savedFilters,
      defaultId: data.defaultFilterId,
      base,
      rules,
      edited: typed !== undefined,
      choice: typed ?? { filterId: base.filterId },
      edit(changes) {
        const printed = printRules({ ...rules, ...changes });
        show(base.filterId, printed === printRules(base) ? undefined : printed);
      },
      choose: (filterId) => show(filterId),
    },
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
