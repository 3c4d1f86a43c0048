import type { Sort } from "../../components/DataTable.tsx";
import type { Input } from "../../contract/api/api.ts";
import type { UserSetup, VariantPage } from "../../contract/api/variants.ts";
import { type Sharing, SHARINGS } from "../../contract/family_analysis.ts";
import {
  DEFAULT_SORT_KEY,
  FILTERED_TABS,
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
  sharing?: Sharing;
  /** Asks for the rows on screen. */
  query: Input<"POST /vars">;
}

const FAMILY_REFRESH_MS = 3000;
/** The longest that a timer can wait: rows must not move under the reviewer unasked. */
const NEVER_MS = 2 ** 31 - 1;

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
  // By gene, the halves of a compound pair stand together.
  const inPairs = FILTERED_TABS.includes(tab) && filter?.rules.familyRules.includes("compound");
  const sortBy = SORT_KEYS.find((key) => key === wanted?.key) ?? (inPairs ? "gene" : DEFAULT_SORT_KEY);
  const sharing = SHARINGS.find((one) => sampleIds.length > 1 && one === url.get("sharing"));
  const sort = { key: sortBy, descending: wanted?.descending ?? false };
  const field = (Object.keys(SEARCH_LABELS) as SearchField[]).find((field) => field === url.get("by"));
  const search = field && url.get("q") ? { field, text: url.get("q")! } : undefined;

  const query: Grid["query"] = {
    sampleIds,
    sharedBy: sharing,
    tab,
    filter: filter?.choice,
    sortBy,
    sortOrder: sort.descending ? "descending" : "ascending",
    searchField: search?.field,
    searchText: search?.text,
    page,
    pageSize: setup?.gridPageSize,
  };
  const answer = useQuery("POST /vars", filter && setup ? query : null, {
    refreshAfter: ({ families }) =>
      families.some(({ state }) => state === "running") ? FAMILY_REFRESH_MS : NEVER_MS,
  });
  return { ...answer, tab, page, sort, search, sharing, query };
}
