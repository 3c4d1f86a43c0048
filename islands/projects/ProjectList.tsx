import { FolderPlus, Plus, RefreshCw, SearchX } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { CutText } from "../../components/CutText.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { SearchInput } from "../../components/fields.tsx";
import { Meter } from "../../components/Meter.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { Panel } from "../../components/Panel.tsx";
import { ProjectStatus, statusLook } from "../../components/StatusBadge.tsx";
import { useFormat, useWhyNotRole } from "../../components/viewer.ts";
import type { Project } from "../../contract/api/projects.ts";
import type { Format } from "../../contract/format.ts";
import { ROLE } from "../../contract/roles.ts";
import { sampleStatusLabel } from "../../contract/statuses.ts";
import { useUrl } from "../shared/url_state.tsx";
import { useList } from "../shared/use_list.ts";
import { refreshQueries } from "../shared/use_query.ts";
import { CnvStatusBadge } from "./CnvStatusBadge.tsx";
import { NewProjectDialog } from "./NewProjectDialog.tsx";
import { ProjectActions } from "./ProjectActions.tsx";
import { SyntheticBadge } from "./SyntheticBadge.tsx";

export function ProjectList(
  { title, apps, projects }: { title: string; apps: string[]; projects: Project[] },
): VNode {
  const url = useUrl();
  const [creating, setCreating] = useState(false);
  const list = useList(projects, {
    columns: columns(useFormat()).filter(({ key }) =>
      key !== "cnv" || apps.some((app) => app !== "genetify")
    ),
    searchIn: ({ name }) => name,
    sort: { key: "id", descending: true },
    url,
  });
  const whyNot = useWhyNotRole(ROLE.analyst);

  return (
    <Panel
      title={title}
      tools={
        <>
          <SearchInput label="Search by name" {...list.search} />
          <Button icon={RefreshCw} tip="Refresh" onClick={refreshQueries} />
          <Button variant="primary" icon={Plus} whyNot={whyNot} onClick={() => setCreating(true)}>
            New Project
          </Button>
        </>
      }
    >
      <DataTable
        label="Projects"
        {...list.table}
        rowKey={({ projectId }) => projectId}
        onOpen={({ projectId }) => url.go({ project: projectId })}
        empty={projects.length > 0
          ? <EmptyState icon={SearchX} title="No project has that name">Try fewer letters.</EmptyState>
          : (
            <EmptyState icon={FolderPlus} title="No projects yet">
              A project holds one sequencing run. Create one with New Project, then drop its FASTQ files in.
            </EmptyState>
          )}
      />
      {projects.length > 0 && <Pagination {...list.pagination} />}
      {creating && (
        <NewProjectDialog
          apps={apps}
          onClose={() => setCreating(false)}
          onCreated={(project) => url.go({ project })}
        />
      )}
    </Panel>
  );
}

function columns({ date }: Format): Column<Project>[] {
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
    { key: "samples", header: "Samples", sort: sampleCount, cell: (row) => <SampleProgress project={row} /> },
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

function SampleProgress({ project }: { project: Project }): VNode {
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
