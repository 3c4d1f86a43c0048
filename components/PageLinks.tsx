import type { VNode } from "preact";
import { useFormat } from "./viewer.ts";

interface Props {
  total: number;
  page: number;
  pageSize: number;
  /** The query of the present address. */
  search: string;
}

/** The pager of a table that is rendered on the server alone. */
export function PageLinks({ total, page, pageSize, search }: Props): VNode | null {
  const { integer } = useFormat();
  if (total === 0) return null;
  const link = (label: string, target: number): VNode => {
    const query = new URLSearchParams(search);
    query.set("page", String(target));
    return <a class="button" data-small="true" href={`?${query}`}>{label}</a>;
  };
  return (
    <nav class="pagination" aria-label="Pages">
      <span>
        Showing {integer((page - 1) * pageSize + 1)} to {integer(Math.min(total, page * pageSize))} of{" "}
        {integer(total)} entries
      </span>
      <div class="row push">
        {page > 1 && link("Previous", page - 1)}
        {page * pageSize < total && link("Next", page + 1)}
      </div>
    </nav>
  );
}
