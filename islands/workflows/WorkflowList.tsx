import { Plus, Workflow as WorkflowIcon } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { CutText } from "../../components/CutText.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { SearchInput } from "../../components/fields.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useFormat, useWhyNotRole } from "../../components/viewer.ts";
import type { Workflow } from "../../contract/api/workflows.ts";
import { ASSAY_LABELS } from "../../contract/quality_labels.ts";
import { ROLE } from "../../contract/roles.ts";
import { ANALYSIS_TYPE_LABELS } from "../../contract/workflows.ts";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useList } from "../shared/use_list.ts";
import { useQuery } from "../shared/use_query.ts";
import { applicationLabel, kindOf, targetsLabel } from "./workflow_words.ts";
import { WorkflowActions } from "./WorkflowActions.tsx";

export function WorkflowList({ initial }: { initial: Workflow[] }): VNode {
  const { date } = useFormat();
  const open = useDialogs();
  const { data, error } = useQuery("GET /workflows", {}, {
    initial: { workflows: initial, technologies: [] },
  });
  const plain = (
    key: string,
    header: string,
    value: (row: Workflow) => string | number,
  ): Column<Workflow> => ({
    key,
    header,
    sort: value,
    cell: value,
  });
  const columns: Column<Workflow>[] = [
    {
      ...plain("name", "Name", (row) => row.workflowName),
      cell: (row) => <strong>{row.workflowName}</strong>,
    },
    plain("type", "Analysis", (row) => ANALYSIS_TYPE_LABELS[kindOf(row).type]),
    plain("app", "Application", applicationLabel),
    plain("assay", "Assay", (row) => ASSAY_LABELS[row.assay]),
    plain("reference", "Reference", (row) => row.reference),
    {
      ...plain("targets", "Targets", targetsLabel),
      grow: true,
      cell: (row) => <CutText text={targetsLabel(row)} />,
    },
    { ...plain("projects", "Projects", (row) => row.projectCount), numeric: true },
    { ...plain("created", "Created", (row) => row.created), cell: (row) => date(row.created) },
    { key: "actions", header: "Actions", actions: true, cell: (row) => <WorkflowActions workflow={row} /> },
  ];
  const list = useList(data?.workflows, {
    columns,
    searchIn: ({ workflowName }) => workflowName,
    sort: { key: "name", descending: false },
  });
  return (
    <Panel
      title="Workflows"
      tools={
        <>
          <SearchInput label="Search by name" {...list.search} />
          <Button
            variant="primary"
            icon={Plus}
            whyNot={useWhyNotRole(ROLE.owner)}
            onClick={() => open(() => import("./NewWorkflowDialog.tsx"), {})}
          >
            New workflow
          </Button>
        </>
      }
    >
      <DataTable
        label="Workflows"
        {...list.table}
        error={error}
        rowKey={({ workflowId }) => workflowId}
        onOpen={({ workflowId }) => location.assign(`/workflow/${workflowId}`)}
        empty={
          <EmptyState icon={WorkflowIcon} title="No workflows found">
            A workflow says how a project's samples are analysed: against which reference, over which targets
            and to which quality. An owner adds one from a BED file.
          </EmptyState>
        }
      />
      <Pagination {...list.pagination} />
    </Panel>
  );
}
