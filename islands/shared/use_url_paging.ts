import type { PaginationProps } from "../../components/Pagination.tsx";
import { useUrl } from "./url_state.tsx";

/** The page of a list that the server pages, kept in the address. The first size is the default. */
export function useUrlPaging(pageSizes: readonly number[]): Omit<PaginationProps, "total"> {
  const url = useUrl();
  return {
    page: url.number("page") ?? 1,
    pageSize: pageSizes.find((size) => size === url.number("size")) ?? pageSizes[0],
    pageSizes,
    onPage: (page) => url.set({ page }),
    onPageSize: (size) => url.set({ size, page: undefined }),
  };
}
