import { useState } from "react";
import type { Column, Sort } from "../../components/DataTable.tsx";
import type { PaginationProps } from "../../components/Pagination.tsx";
import { fold } from "./fold.ts";
import type { UrlChanges, UrlState } from "./url_state.tsx";

interface Options<Row> {
  columns: Column<Row>[];
  /** The text of a row that a search looks in. */
  searchIn?: (row: Row) => string;
  sort?: Sort;
  pageSize?: number;
  pageSizes?: readonly number[];
  /** Keeps search, sort and page in the address. A page can have one such list at a time. */
  url?: UrlState;
}

export interface List<Row> {
  /** For `DataTable`. */
  table: { columns: Column<Row>[]; rows: Row[] | undefined; sort?: Sort; onSort: (sort: Sort) => void };
  /** For `SearchInput`. */
  search: { value: string; onChange: (text: string) => void };
  pagination: PaginationProps;
}

const collator = new Intl.Collator("en", { numeric: true });

/** Searches, sorts and pages rows that are all in the browser. */
export function useList<Row>(all: Row[] | undefined, options: Options<Row>): List<Row> {
  const { columns, searchIn, pageSizes = [5, 10, 25, 50], url } = options;
  const [own, setOwn] = useState<UrlChanges>({});
  const get = (name: string): string => String((url ? url.get(name) : own[name]) ?? "");
  const set = (changes: UrlChanges): void => url ? url.set(changes) : setOwn({ ...own, ...changes });

  const sort = parseSort(get("sort")) ?? options.sort;
  const wanted = fold(get("q").trim());
  const found = (all ?? []).filter((row) => !wanted || fold(searchIn!(row)).includes(wanted));
  const valueOf = columns.find(({ key }) => key === sort?.key)?.sort;
  if (typeof valueOf === "function") found.sort((a, b) => compare(valueOf(a), valueOf(b), sort!.descending));

  const pageSize = pageSizes.find((size) => size === Number(get("size"))) ?? options.pageSize ?? 10;
  const page = Math.max(1, Math.min(parseInt(get("page")) || 1, Math.ceil(found.length / pageSize)));
  return {
    table: {
      columns,
      rows: all && found.slice((page - 1) * pageSize, page * pageSize),
      sort,
      onSort: (sort) => set({ sort: printSort(sort), page: undefined }),
    },
    search: { value: get("q"), onChange: (q) => set({ q, page: undefined }) },
    pagination: {
      total: found.length,
      page,
      pageSize,
      pageSizes,
      onPage: (page) => set({ page }),
      onPageSize: (size) => set({ size, page: undefined }),
    },
  };
}

export function parseSort(text: string | undefined): Sort | undefined {
  return text ? { key: text.replace(/^-/, ""), descending: text.startsWith("-") } : undefined;
}

export function printSort({ key, descending }: Sort): string {
  return descending ? `-${key}` : key;
}

/** Absent values come last in either direction. */
function compare(a: string | number | null, b: string | number | null, descending: boolean): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  const order = typeof a === "number" && typeof b === "number"
    ? a - b
    : collator.compare(String(a), String(b));
  return descending ? -order : order;
}
