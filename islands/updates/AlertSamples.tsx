import type { VNode } from "preact";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { SampleStatus } from "../../components/StatusBadge.tsx";
import type { Alert, AlertedSample } from "../../contract/api/updates.ts";
import { ABSENT } from "../../contract/format.ts";
import { STATUS } from "../../contract/statuses.ts";
import { sampleAddress } from "../samples/sample_address.ts";
import { LabClasses } from "../variant-grid/LabClasses.tsx";

export function AlertSamples({ alert: { variantId, samples } }: { alert: Alert }): VNode {
  const columns: Column<AlertedSample>[] = [
    {
      key: "sample",
      header: "Sample",
      cell: (sample) => (
        <a
          href={sampleAddress(sample, variantId)}
          data-tip={`In ${sample.projectName}`}
        >
          {sample.sampleName}
        </a>
      ),
    },
    {
      key: "patient",
      header: "Patient",
      grow: true,
      cell: ({ patient }) =>
        patient
          ? <a class="truncate" href={`/pro/patients?patient=${patient.patientId}`}>{patient.name}</a>
          : <span class="faint">Not linked</span>,
    },
    {
      key: "genotype",
      header: "Genotype",
      cell: ({ genotype }) => <span class="mono">{genotype ?? ABSENT}</span>,
    },
    {
      key: "class",
      header: "Your class",
      tip: "Classes A and B as they are now, and a tumour's tier",
      cell: (sample) => <LabClasses {...sample} />,
    },
    { key: "status", header: "Status", cell: ({ status }) => <SampleStatus status={status} /> },
    {
      key: "reported",
      header: "In the report",
      tip: "A signed-out sample shows the annotation that it was signed with, until its sign-out is reset",
      cell: ({ status, signedOut }) =>
        signedOut ? "Yes" : status === STATUS.signedOut ? "No" : <span class="faint">No report</span>,
    },
  ];
  return (
    <DataTable
      label="Samples that carry the variant"
      columns={columns}
      rows={samples}
      rowKey={({ sampleId }) => sampleId}
      maxHeight={280}
      empty={null}
    />
  );
}
