import { useLayoutEffect, useRef } from "react";
import type { VariantRow } from "../../contract/api/variants.ts";
import { useUrl } from "../shared/url_state.tsx";
import type { Review } from "./review.ts";
import type { Grid } from "./use_grid.ts";
import { variantKey } from "./variant_key.ts";

export interface Cursor {
  /** The call in the detail pane. It need not be among the grid's rows. */
  call?: Pick<VariantRow, "sampleId" | "variantId">;
  /** That call's row, if it is on this page. */
  row?: VariantRow;
  focus: Review["focus"];
  /** To the next or previous row, turning the page at its end. */
  move(step: 1 | -1): void;
}

export function useCursor(grid: Grid, sampleIds: number[], pageSize: number): Cursor {
  const url = useUrl();
  const rows = grid.data?.variants ?? [];
  const [sampleId, variantId] = url.get("variant")?.split("-").map(Number) ?? [];
  const call = sampleIds.includes(sampleId) && variantId ? { sampleId, variantId } : undefined;
  const index = rows.findIndex((row) => row.sampleId === call?.sampleId && row.variantId === call.variantId);
  const focus: Cursor["focus"] = (row) => url.set({ variant: row && variantKey(row) });

  // A decision can take a row out of the filter. The reviewer then goes on from where it stood.
  const last = useRef({ index: 0, view: "" });
  const view = JSON.stringify(grid.query);
  if (index >= 0 && !grid.stale) last.current = { index, view };

  const landing = useRef<0 | -1 | undefined>(undefined);
  useLayoutEffect(() => {
    if (landing.current === undefined || grid.stale) return;
    focus(rows.at(landing.current));
    landing.current = undefined;
  }, [grid.data]);

  useLayoutEffect(() => {
    document.querySelector(".variant-grid tr[aria-current]")?.scrollIntoView({ block: "nearest" });
    // The genome browser takes its room from the grid.
  }, [index, url.get("igv")]);

  function move(step: 1 | -1): void {
    if (grid.stale || !grid.data) return;
    const vanished = call && last.current.view === view;
    const next = index >= 0 ? index + step : vanished ? last.current.index + Math.min(step, 0) : 0;
    if (rows[next]) return focus(rows[next]);
    const page = grid.page + step;
    if (page < 1 || (page - 1) * pageSize >= grid.data.total) return;
    landing.current = step > 0 ? 0 : -1;
    url.set({ page });
  }

  return { call, row: rows[index], focus, move };
}
