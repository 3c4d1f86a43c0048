import { History } from "lucide-preact";
import type { VNode } from "preact";
import { DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { useFormat } from "../../components/viewer.ts";
import { useList } from "../shared/use_list.ts";
import { useQuery } from "../shared/use_query.ts";

export function SampleRecords({ sampleId }: { sampleId: number }): VNode {
  const { dateTime } = useFormat();
  const { data, error } = useQuery("GET /examination_records", { sampleId });
  const list = useList(data?.records, {
    columns: [
      { key: "when", header: "When", cell: ({ made }) => dateTime(made) },
      { key: "who", header: "Who", cell: ({ userName }) => userName ?? <span class="faint">System</span> },
      { key: "what", header: "What", grow: true, cell: ({ text }) => text },
    ],
  });
  return (
    <>
      <DataTable
        label="Sample records"
        {...list.table}
        rowKey={({ recordId }) => recordId}
        error={error}
        empty={<EmptyState icon={History} title="Nothing has happened to this sample yet" />}
      />
      <Pagination {...list.pagination} />
    </>
  );
}
