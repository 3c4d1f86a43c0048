import type { VNode } from "preact";
import { useContext } from "react";
import { useFormat } from "../../components/viewer.ts";
import { PageContext } from "../../server/web/page.tsx";

interface Props {
  total: number;
  page: number;
  pageSize: number;
}

/** The pager of a table that is rendered on the server alone. */
export function PageLinks({ total, page, pageSize }: Props): VNode | null {
  const { integer } = useFormat();
  const { url } = useContext(PageContext);
  if (total === 0) return null;
  const link = (label: string, target: number): VNode => {
    const query = new URLSearchParams(url.search);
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
