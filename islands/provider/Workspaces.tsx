import { Building2, Pencil, Plus, UserPlus } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { Button } from "../../components/Button.tsx";
import { CutText } from "../../components/CutText.tsx";
import type { Column } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { ManagedWorkspace } from "../../contract/api/provider.ts";
import { PrintingSwitch } from "../microbiome/PrintingSwitch.tsx";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useQuery } from "../shared/use_query.ts";
import { ListPanel } from "./ListPanel.tsx";

export function Workspaces(): VNode {
  const { date } = useFormat();
  const open = useDialogs();
  const { data, error } = useQuery("GET /admin/workspaces", {});
  const edit = (workspace?: ManagedWorkspace): Promise<void> =>
    open(() => import("./WorkspaceDialog.tsx"), { workspace });
  const printing = useQuery("GET /admin/microbiome_reports", {}).data?.workspaceIds;
  const columns: Column<ManagedWorkspace>[] = [
    {
      key: "id",
      header: "ID",
      numeric: true,
      sort: (row) => row.workspaceId,
      cell: (row) => row.workspaceId,
    },
    {
      key: "name",
      header: "Name",
      sort: (row) => row.workspace,
      cell: (row) => <strong>{row.workspace}</strong>,
    },
    {
      key: "edition",
      header: "Edition",
      sort: (row) => Number(row.trial),
      cell: (row) => row.trial ? <Badge tone="warning">Trial</Badge> : "Full",
    },
    {
      key: "microbiome",
      header: "Microbiome reports",
      cell: (row) => <PrintingSwitch {...row} printing={printing} />,
    },
    { key: "owners", header: "Owners", grow: true, cell: (row) => <CutText text={row.owners.join(", ")} /> },
    {
      key: "members",
      header: "Members",
      numeric: true,
      sort: (row) => row.memberCount,
      cell: (row) => row.memberCount,
    },
    { key: "created", header: "Created", sort: (row) => row.createdAt, cell: (row) => date(row.createdAt) },
    {
      key: "actions",
      header: "Actions",
      actions: true,
      cell: (workspace) => (
        <div class="row">
          <Button small variant="plain" icon={Pencil} tip="Edit" onClick={() => edit(workspace)} />
          <Button
            small
            variant="plain"
            icon={UserPlus}
            tip="Add an owner"
            onClick={() => open(() => import("./AddOwnerDialog.tsx"), { workspace })}
          />
        </div>
      ),
    },
  ];
  return (
    <ListPanel
      title="Workspaces"
      columns={columns}
      rows={data?.workspaces}
      error={error}
      rowKey={(row) => row.workspaceId}
      searchIn={(row) => `${row.workspace} ${row.owners.join(" ")}`}
      tools={<Button variant="primary" icon={Plus} onClick={() => edit()}>New workspace</Button>}
      empty={
        <EmptyState icon={Building2} title="No workspaces found">Clear the search, or create one.</EmptyState>
      }
    />
  );
}
