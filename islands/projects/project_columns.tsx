import type { VNode } from "preact";
import { CutText } from "../../components/CutText.tsx";
import type { Column } from "../../components/DataTable.tsx";
import { Meter } from "../../components/Meter.tsx";
import { ProjectStatus, statusLook } from "../../components/StatusBadge.tsx";
import type { Project } from "../../contract/api/projects.ts";
import type { Format } from "../../contract/format.ts";
import { sampleStatusLabel } from "../../contract/statuses.ts";
import { CnvStatusBadge } from "./CnvStatusBadge.tsx";
import { ProjectActions } from "./ProjectActions.tsx";
import { SyntheticBadge } from "./SyntheticBadge.tsx";

export function projectColumns({ date }: Format): Column<Project>[] {
  return [
    {
      key: "id",
      header: "ID",
      sort: (row) => row.projectId,
      cell: (row) => <span class="faint">{row.projectId}</span>,
    },
    {
      key: "name",
      header: "Project Name",
      sort: (row) => row.name,
      cell: (row) => (
        <span class="row">
          <strong>{row.name}</strong>
          {row.synthetic && <SyntheticBadge />}
        </span>
      ),
    },
    { key: "workflow", header: "Workflow", sort: (row) => row.workflow, cell: (row) => row.workflow },
    {
      key: "status",
      header: "Status",
      sort: (row) => row.status,
      cell: (row) => <ProjectStatus status={row.status} />,
    },
    { key: "samples", header: "Samples", sort: sampleCount, cell: (row) => <SampleShares project={row} /> },
    {
      key: "cnv",
      header: "CNV",
      sort: (row) => row.cnvStatus,
      cell: (row) => <CnvStatusBadge project={row} />,
    },
    {
      key: "description",
      header: "Description",
      grow: true,
      cell: (row) => <CutText soft text={row.description} />,
    },
    { key: "created", header: "Created", sort: (row) => row.created, cell: (row) => date(row.created) },
    { key: "finished", header: "Finished", sort: (row) => row.finished, cell: (row) => date(row.finished) },
    { key: "actions", header: "Actions", actions: true, cell: (row) => <ProjectActions project={row} /> },
  ];
}

function sampleCount({ statusCounts }: Project): number {
  return statusCounts.reduce((sum, { count }) => sum + count, 0);
}

function SampleShares({ project }: { project: Project }): VNode {
  const total = sampleCount(project);
  const counts = project.statusCounts.toReversed();
  const labels = [...Map.groupBy(counts, ({ status }) => sampleStatusLabel(status).toLowerCase())]
    .map(([label, group]) => `${group.reduce((sum, { count }) => sum + count, 0)} ${label}`);
  return (
    <span class="row">
      <Meter
        label={labels.join(", ") || "No samples"}
        parts={counts.map(({ status, count }) => ({ share: count / total, tone: statusLook(status).tone }))}
      />
      {total}
    </span>
  );
}
