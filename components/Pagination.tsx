import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { Button } from "./Button.tsx";
import { Select } from "./fields.tsx";
import { useFormat } from "./viewer.ts";

export interface PaginationProps {
  total: number;
  page: number;
  pageSize: number;
  pageSizes: readonly number[];
  onPage: (page: number) => void;
  onPageSize: (pageSize: number) => void;
  children?: ComponentChildren;
}

const LINKS = 7;

export function Pagination(
  { total, page, pageSize, pageSizes, onPage, onPageSize, children }: PaginationProps,
): VNode | null {
  const { integer } = useFormat();
  // The list's empty state says it all.
  if (total === 0 && !children) return null;
  const last = Math.max(1, Math.ceil(total / pageSize));
  const from = Math.min(total, (page - 1) * pageSize + 1);
  return (
    <nav class="pagination" aria-label="Pages">
      <span>
        Showing {integer(from)} to {integer(Math.min(total, page * pageSize))} of {integer(total)} entries
      </span>
      {children}
      <div class="row push tight">
        {pageSizes.length > 1 && (
          <Select
            label="Rows per page"
            value={pageSize}
            onChange={onPageSize}
            options={pageSizes.map((size) => ({ value: size, label: `${size} per page` }))}
          />
        )}
        <Button
          small
          variant="plain"
          icon={ChevronLeft}
          tip="Previous page"
          whyNot={page <= 1 && "this is the first"}
          onClick={() => onPage(page - 1)}
        />
        {pageLinks(page, last).map((number, index) =>
          number === undefined ? <span key={`gap${index}`}>…</span> : (
            <Button
              key={number}
              small
              variant="plain"
              aria-pressed={number === page}
              onClick={() => onPage(number)}
            >
              {number}
            </Button>
          )
        )}
        <Button
          small
          variant="plain"
          icon={ChevronRight}
          tip="Next page"
          whyNot={page >= last && "this is the last"}
          onClick={() => onPage(page + 1)}
        />
        {last > 1 && (
          <input
            class="input number"
            aria-label="Go to page"
            placeholder="Go to"
            inputMode="numeric"
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              event.preventDefault();
              const wanted = parseInt(event.currentTarget.value);
              if (wanted) onPage(Math.min(last, Math.max(1, wanted)));
              event.currentTarget.value = "";
            }}
          />
        )}
      </div>
    </nav>
  );
}

/** The first page, the last, and those around the current one, with a hole where some are left out. */
function pageLinks(page: number, last: number): (number | undefined)[] {
  const count = Math.min(LINKS, last);
  const first = Math.max(1, Math.min(page - Math.floor(LINKS / 2), last - count + 1));
  const links: (number | undefined)[] = Array.from({ length: count }, (_, index) => first + index);
  if (first > 1) links.splice(0, 2, 1, undefined);
  if (links.at(-1)! < last) links.splice(-2, 2, undefined, last);
  return links;
}
