import { FolderPlus, Plus, RefreshCw, SearchX } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { SearchInput } from "../../components/fields.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useFormat, useWhyNotRole } from "../../components/viewer.ts";
import type { Project } from "../../contract/api/projects.ts";
import { ROLE } from "../../contract/roles.ts";
import { useUrl } from "../shared/url_state.tsx";
import { useList } from "../shared/use_list.ts";
import { refreshQueries } from "../shared/use_query.ts";
import { projectColumns } from "./project_columns.tsx";
import { useNewProject } from "./use_new_project.ts";

export function ProjectList(
  { title, apps, projects }: { title: string; apps: string[]; projects: Project[] },
): VNode {
  const url = useUrl();
  const create = useNewProject(apps);
  const list = useList(projects, {
    columns: projectColumns(useFormat()).filter(({ key }) =>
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
          <Button variant="primary" icon={Plus} whyNot={whyNot} onClick={create}>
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
      <Pagination {...list.pagination} />
    </Panel>
  );
}
