import { Building2 } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useProfile } from "../../components/viewer.ts";
import type { Role } from "../../contract/api/accounts.ts";
import { roleName } from "../../contract/roles.ts";
import { ROLE_WORDS } from "../members/role_words.ts";
import { notifyOnNextPage } from "../shared/notify.tsx";
import { useAction } from "../shared/use_action.ts";
import { useList } from "../shared/use_list.ts";

const PAGE_SIZE = 25;

export default function WorkspaceChooser({ roles }: { roles: Role[] }): VNode {
  const active = useProfile()!.workspace?.workspaceId;
  const { run } = useAction();
  const columns: Column<Role>[] = [
    { key: "id", header: "Workspace ID", cell: (role) => role.workspaceId, sort: (role) => role.workspaceId },
    {
      key: "name",
      header: "Workspace Name",
      grow: true,
      cell: ({ workspace, workspaceId }) => (
        <span class="row">{workspace}{workspaceId === active && <Badge tone="accent">Current</Badge>}</span>
      ),
      sort: (role) => role.workspace,
    },
    {
      key: "role",
      header: "Role",
      cell: (role) => ROLE_WORDS[roleName(role.roleLevel)].label,
      sort: (role) => role.roleLevel,
    },
  ];
  const { table, pagination } = useList(roles, { columns, pageSize: PAGE_SIZE });

  async function join({ roleId }: Role): Promise<void> {
    const joined = await run("POST /join_subject", { roleId }, { quiet: true });
    if (!joined) return;
    notifyOnNextPage(joined.message);
    location.assign("/pro");
  }

  return (
    <div class="page narrow settings">
      <h1 class="visually-hidden">Workspaces</h1>
      <Panel title="Choose your Workspace">
        <DataTable
          {...table}
          label="Workspaces"
          rowKey={(role) => role.roleId}
          isActive={(role) => role.workspaceId === active}
          onOpen={join}
          empty={
            <EmptyState icon={Building2} title="You are not a member of any workspace">
              <p>
                Ask a workspace's owner to invite you, or <a href="/welcome?dialog=register">register one</a>.
              </p>
            </EmptyState>
          }
        />
        {roles.length > PAGE_SIZE && <Pagination {...pagination} />}
      </Panel>
    </div>
  );
}
