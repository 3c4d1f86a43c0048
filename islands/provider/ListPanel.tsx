import type { ComponentChildren, VNode } from "preact";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { SearchInput } from "../../components/fields.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useUrl } from "../shared/url_state.tsx";
import { useList } from "../shared/use_list.ts";

interface Props<Row> {
  title: string;
  columns: Column<Row>[];
  rows: Row[] | undefined;
  error: string | undefined;
  rowKey: (row: Row) => number;
  searchIn: (row: Row) => string;
  empty: ComponentChildren;
  tools?: ComponentChildren;
}

/** A page's one list, searched, sorted and paged in the browser. */
export function ListPanel<Row>({ title, columns, rows, searchIn, tools, ...table }: Props<Row>): VNode {
  const list = useList(rows, { columns, searchIn, pageSize: 25, url: useUrl() });
  return (
    <Panel
      title={title}
      tools={
        <>
          <SearchInput label="Search" {...list.search} />
          {tools}
        </>
      }
    >
      <DataTable label={title} {...list.table} {...table} />
      <Pagination {...list.pagination} />
    </Panel>
  );
}
