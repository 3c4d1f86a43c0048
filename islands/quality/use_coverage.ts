import { useState } from "react";
import type { Sort } from "../../components/DataTable.tsx";
import type { PaginationProps } from "../../components/Pagination.tsx";
import type { Output } from "../../contract/api/api.ts";
import type { CoverageQuery } from "../../contract/api/quality.ts";
import { useQuery } from "../shared/use_query.ts";

type CoverageCall = "GET /examination_qc_targets" | "GET /examination_qc_gaps";

interface Coverage<Data> {
  data: Data | undefined;
  table: { sort: Sort; onSort: (sort: Sort) => void; stale: boolean; error?: string };
  search: { value: string; onChange: (text: string) => void };
  pagination: PaginationProps;
}

const TYPING_MS = 250;

/** A list that the server searches, sorts and pages: an exome's is too long for the browser. */
export function useCoverage<C extends CoverageCall>(call: C, sampleId: number): Coverage<Output<C>> {
  const [view, setView] = useState({
    search: "",
    sort: "place" as CoverageQuery["sort"],
    descending: false,
    page: 1,
    pageSize: 100,
    typing: false,
  });
  const { typing, ...query } = view;
  const change = (changes: Partial<typeof view>): void =>
    setView({ ...view, page: 1, typing: false, ...changes });
  const { data, stale, error } = useQuery<CoverageCall>(call, { sampleId, ...query }, {
    delay: typing ? TYPING_MS : 0,
    once: true,
  });
  return {
    data: data as Output<C> | undefined,
    table: {
      sort: { key: view.sort, descending: view.descending },
      onSort: ({ key, descending }) => change({ sort: key as CoverageQuery["sort"], descending }),
      stale,
      error,
    },
    search: { value: view.search, onChange: (search) => change({ search, typing: true }) },
    pagination: {
      total: data?.totals.count ?? 0,
      page: view.page,
      pageSize: view.pageSize,
      pageSizes: [25, 100, 500],
      onPage: (page) => change({ page }),
      onPageSize: (pageSize) => change({ pageSize }),
    },
  };
}
