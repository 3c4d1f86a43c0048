import type { Sort } from "../../components/DataTable.tsx";
import type { Input } from "../../contract/api/api.ts";
import type { UserSetup, VariantPage } from "../../contract/api/variants.ts";
import {
  DEFAULT_SORT_KEY,
  SEARCH_LABELS,
  type SearchField,
  SORT_KEYS,
  type Tab,
} from "../../contract/variant_grid.ts";
import { useUrl } from "../shared/url_state.tsx";
import { parseSort } from "../shared/use_list.ts";
import { type Query, useQuery } from "../shared/use_query.ts";
import type { FilterState } from "./use_filter.ts";

export interface Grid extends Query<VariantPage> {
  tab: Tab;
  page: number;
  sort: Sort;
  search?: { field: SearchField; text: string };
  /** Asks for the rows on screen. */
  query: Input<"POST /vars">;
}

/** The page of variants that the address describes. It waits for the filter and the user's page size. */
export function useGrid(
  sampleIds: number[],
  tabs: Tab[],
  filter: FilterState | undefined,
  setup: UserSetup | undefined,
): Grid {
  const url = useUrl();
  const tab = tabs.find((tab) => tab === url.get("tab")) ?? "b";
  const page = url.number("page") ?? 1;
  const wanted = parseSort(url.get("sort"));
  const sortBy = SORT_KEYS.find((key) => key === wanted?.key) ?? DEFAULT_SORT_KEY;
  const sort = { key: sortBy, descending: wanted?.descending ?? false };
  const field = (Object.keys(SEARCH_LABELS) as SearchField[]).find((field) => field === url.get("by"));
  const search = field && url.get("q") ? { field, text: url.get("q")! } : undefined;

  const query: Grid["query"] = {
    sampleIds,
    tab,
    filter: filter?.choice,
    sortBy,
    sortOrder: sort.descending ? "descending" : "ascending",
    searchField: search?.field,
    searchText: search?.text,
    page,
    pageSize: setup?.gridPageSize,
  };
  return { ...useQuery("POST /vars", filter && setup ? query : null), tab, page, sort, search, query };
}
