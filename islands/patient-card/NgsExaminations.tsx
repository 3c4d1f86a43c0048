import { ClipboardList, Dna, Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import type { PatientSample } from "../../contract/api/patients.ts";
import { sampleAddress } from "../samples/sample_address.ts";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useList } from "../shared/use_list.ts";
import { useQuery } from "../shared/use_query.ts";
import { StatusRing } from "./StatusRing.tsx";

const REFRESH_MS = 60_000;

export function NgsExaminations({ patientId }: { patientId: number }): VNode {
  const { data, error } = useQuery("POST /examinations_patient", { patientId }, {
    refreshAfter: () => REFRESH_MS,
  });
  const open = useDialogs();
  const showDetail = (opened: PatientSample): Promise<void> =>
    open(() => import("./ExaminationDialog.tsx"), { opened });
  const list = useList(data?.samples, {
    pageSize: 5,
    pageSizes: [5],
    columns: [
      { key: "id", header: "ID", cell: (row) => <span class="faint">{row.sampleId}</span> },
      {
        key: "name",
        header: "SampleID",
        cell: (row) => (
          <a href={sampleAddress(row)}>
            <strong>{row.sampleName}</strong>
          </a>
        ),
      },
      { key: "status", header: "Status", cell: (row) => <StatusRing status={row.status} /> },
      { key: "project", header: "Project", cell: (row) => row.projectName },
      { key: "description", header: "Description", grow: true, cell: (row) => row.description },
      {
        key: "actions",
        header: "Actions",
        actions: true,
        cell: (row) => (
          <div class="row">
            <Button small variant="plain" icon={Pencil} tip="Detail" onClick={() => showDetail(row)} />
            <Button
              small
              variant="plain"
              icon={ClipboardList}
              tip="Sample details"
              onClick={() =>
                open(() => import("../sample-details/SampleDetailsDialog.tsx"), { sampleId: row.sampleId })}
            />
          </div>
        ),
      },
    ],
  });
  return (
    <>
      <DataTable
        label="NGS examinations"
        {...list.table}
        rowKey={({ sampleId }) => sampleId}
        error={error}
        onOpen={showDetail}
        empty={
          <EmptyState icon={Dna} title="No examinations found">
            Open a sample's details in its project, and link it to this patient.
          </EmptyState>
        }
      />
      <Pagination {...list.pagination} />
    </>
  );
}
