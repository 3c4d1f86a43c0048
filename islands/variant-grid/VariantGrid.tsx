import { SearchX } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "react";
import { DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { UserSetup, VariantRow } from "../../contract/api/variants.ts";
import { SHARING_LABELS } from "../../contract/family_analysis.ts";
import { DEFAULT_PAGE_SIZE, PAGE_SIZES } from "../../contract/variant_grid.ts";
import { useUrl } from "../shared/url_state.tsx";
import { useAction } from "../shared/use_action.ts";
import { printSort } from "../shared/use_list.ts";
import type { Ticks } from "../shared/use_ticks.ts";
import { useReview } from "../workbench/review.ts";
import type { Grid } from "../workbench/use_grid.ts";
import { columnSetting, shownColumns } from "./variant_columns.tsx";

interface Props {
  grid: Grid;
  setup?: UserSetup;
  ticks: Ticks<VariantRow>;
  active?: VariantRow;
  /** Goes under the table, beside the pager. */
  children: ComponentChildren;
}

export function VariantGrid({ grid, setup, ticks, active, children }: Props): VNode {
  const url = useUrl();
  const review = useReview();
  const { run } = useAction();
  const pageSize = setup?.gridPageSize ?? DEFAULT_PAGE_SIZE;
  const total = !grid.error && grid.data?.total || 0;

  // A page past the end would read as "no variants".
  const lastPage = Math.max(1, Math.ceil(total / pageSize));
  const pastEnd = grid.data !== undefined && !grid.stale && !grid.error && grid.page > lastPage;
  useEffect(() => void (pastEnd && url.set({ page: lastPage })), [pastEnd]);

  return (
    <div class="variant-grid">
      <DataTable
        label="Variants"
        columns={shownColumns(review, useFormat(), setup?.[columnSetting(review)] ?? [])}
        rows={pastEnd ? undefined : grid.data?.variants}
        rowKey={({ callId }) => callId}
        error={grid.error}
        stale={grid.stale}
        sort={grid.sort}
        onSort={(sort) => url.set({ sort: printSort(sort), page: undefined })}
        onOpen={review.focus}
        isActive={(row) => row === active}
        ticks={ticks}
        empty={<EmptyState icon={SearchX} title="No variants found">{whatNext(grid)}</EmptyState>}
      />
      <Pagination
        total={total}
        page={grid.page}
        pageSize={pageSize}
        pageSizes={PAGE_SIZES}
        onPage={(page) => url.set({ page })}
        onPageSize={(gridPageSize) => {
          url.set({ page: undefined });
          run("POST /user_setup", { gridPageSize });
        }}
      >
        {children}
      </Pagination>
    </div>
  );
}

function whatNext({ tab, search, sharing, data }: Grid): string {
  if (data?.unfilteredTotal === 0) {
    return "The analysis made no call at all. Check the sample's quality before you sign it out.";
  }
  if (search) {
    return `Nothing in this list matches ${search.text}. "Why not shown?" tells a hidden call from no call.`;
  }
  if (tab === "p") return "Press P on a variant, or tick several and choose Preselect.";
  if (tab === "s") return "Variants appear here once the sample is signed out with them.";
  if (sharing) return `Nothing in this list is ${SHARING_LABELS[sharing].toLowerCase()}.`;
  return "The filter hides every call. Loosen it, or open All Variants.";
}
