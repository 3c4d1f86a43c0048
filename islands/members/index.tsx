import { UserPlus, Users } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { Button } from "../../components/Button.tsx";
import { CutText } from "../../components/CutText.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { SearchInput } from "../../components/fields.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { Member } from "../../contract/api/members.ts";
import { ABSENT } from "../../contract/format.ts";
import { isLastOwner } from "../../contract/member_rules.ts";
import { roleName } from "../../contract/roles.ts";
import { DialogHost, useDialogs } from "../shared/dialog_host.tsx";
import { useList } from "../shared/use_list.ts";
import { useQuery } from "../shared/use_query.ts";
import { appNames } from "./AppChoice.tsx";
import { MemberActions } from "./MemberActions.tsx";
import { ROLE_WORDS } from "./role_words.ts";

export default function Members({ initial }: { initial: Member[] }): VNode {
  return (
    <DialogHost>
      <MemberList initial={initial} />
    </DialogHost>
  );
}

function MemberList({ initial }: { initial: Member[] }): VNode {
  const { dateTime } = useFormat();
  const open = useDialogs();
  const { data, error } = useQuery("GET /members", {}, { initial: { members: initial } });
  const members = data?.members ?? [];
  const columns: Column<Member>[] = [
    {
      key: "email",
      header: "E-mail",
      sort: (row) => row.email,
      cell: ({ email, userId, isAdmin }) => (
        <span class="row">
          <a href={`/audit?user=${userId}`} data-tip="What they did, in the audit log">{email}</a>
          {isAdmin && <Badge tone="warning" tip="The administrator of this installation">Provider</Badge>}
        </span>
      ),
    },
    { key: "name", header: "Name", sort: (row) => row.name, cell: (row) => row.name || ABSENT },
    {
      key: "role",
      header: "Role",
      sort: (row) => row.roleLevel,
      cell: (row) => ROLE_WORDS[roleName(row.roleLevel)].label,
    },
    {
      key: "apps",
      header: "Applications",
      grow: true,
      cell: ({ apps }) => <CutText text={appNames(apps)} />,
    },
    {
      key: "totp",
      header: "Two-factor",
      cell: ({ twoFactor }) => twoFactor === null ? ABSENT : twoFactor ? "On" : "Off",
    },
    {
      key: "seen",
      header: "Last sign-in",
      sort: (row) => row.lastSignIn,
      cell: ({ lastSignIn }) => lastSignIn ? dateTime(lastSignIn) : <Badge tone="info">Invited</Badge>,
    },
    {
      key: "actions",
      header: "Actions",
      actions: true,
      cell: (row) => <MemberActions member={row} lastOwner={isLastOwner(members, row)} />,
    },
  ];
  const list = useList(data?.members, {
    columns,
    searchIn: ({ email, name }) => `${email} ${name ?? ""}`,
    pageSize: 25,
  });
  return (
    <Panel
      title="Members"
      tools={
        <>
          <SearchInput label="Search by name or e-mail" {...list.search} />
          <Button
            variant="primary"
            icon={UserPlus}
            onClick={() => open(() => import("./MemberDialog.tsx"), {})}
          >
            Invite a member
          </Button>
        </>
      }
    >
      <DataTable
        label="Members"
        {...list.table}
        error={error}
        rowKey={({ userId }) => userId}
        empty={
          <EmptyState icon={Users} title="No members found">Clear the search, or invite them.</EmptyState>
        }
      />
      <Pagination {...list.pagination} />
    </Panel>
  );
}
