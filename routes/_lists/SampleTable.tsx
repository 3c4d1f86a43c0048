import { CircleCheck } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Meter } from "../../components/Meter.tsx";
import { SampleStatus } from "../../components/StatusBadge.tsx";
import { useFormat } from "../../components/viewer.ts";
import { PatientLink } from "../../islands/browsers/links.tsx";
import { sampleAddress } from "../../islands/samples/sample_address.ts";
import { type ListedSample, STATIM_HOURS } from "../../server/dashboard/worklists.ts";

/** Samples from any project, each leading to where its next step is taken. */
export function SampleTable(
  { label, samples, whenEmpty }: { label: string; samples: ListedSample[]; whenEmpty: string },
): VNode {
  const { dateTime } = useFormat();
  const hasStatim = samples.some(({ hoursLeft }) => hoursLeft !== null);
  const hasPatient = samples.some(({ patientId }) => patientId);
  const hasProblem = samples.some(({ problem }) => problem);
  const columns: (Column<ListedSample> | false)[] = [
    {
      key: "sample",
      header: "SampleID",
      cell: (row) => (
        <a href={sampleAddress(row)}>
          <strong>{row.sampleName}</strong>
        </a>
      ),
    },
    hasPatient && { key: "patient", header: "Patient", cell: (row) => <PatientLink {...row} /> },
    { key: "status", header: "Status", cell: (row) => <SampleStatus status={row.status} /> },
    hasStatim &&
    {
      key: "statim",
      header: "Statim",
      cell: ({ hoursLeft }) => hoursLeft !== null && <Deadline hoursLeft={hoursLeft} />,
    },
    { key: "project", header: "Project", cell: (row) => row.projectName },
    { key: "workflow", header: "Workflow", cell: (row) => row.workflowName },
    hasProblem &&
    {
      key: "problem",
      header: "Problem",
      grow: true,
      cell: (row) => <span class="prose small">{row.problem}</span>,
    },
    { key: "created", header: "Uploaded", numeric: true, cell: (row) => dateTime(row.created) },
  ];
  return (
    <DataTable
      label={label}
      rows={samples}
      rowKey={({ sampleId }) => sampleId}
      columns={columns.filter((column) => column !== false)}
      empty={<EmptyState icon={CircleCheck} title="No examinations found">{whenEmpty}</EmptyState>}
    />
  );
}

function Deadline({ hoursLeft }: { hoursLeft: number }): VNode {
  const tone = hoursLeft < 0 ? "danger" : hoursLeft < STATIM_HOURS / 4 ? "warning" : "accent";
  const words = hoursLeft < 0 ? `${Math.ceil(-hoursLeft)} h overdue` : `${Math.floor(hoursLeft)} h left`;
  return (
    <span class="row">
      <Meter
        label={`${words} of ${STATIM_HOURS}`}
        parts={[{ share: Math.min(1, 1 - hoursLeft / STATIM_HOURS), tone }]}
      />
      <Badge tone={tone}>{words}</Badge>
    </span>
  );
}
