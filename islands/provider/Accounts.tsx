import { KeyRound, ShieldOff, Users } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { Button } from "../../components/Button.tsx";
import { CutText } from "../../components/CutText.tsx";
import type { Column } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { useProfile } from "../../components/viewer.ts";
import type { Account } from "../../contract/api/provider.ts";
import { ABSENT } from "../../contract/format.ts";
import { askToConfirm } from "../shared/ask.tsx";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";
import { ListPanel } from "./ListPanel.tsx";

const AUDITED = "The audit log of each of their workspaces will show it.";

const COLUMNS: Column<Account>[] = [
  {
    key: "email",
    header: "E-mail",
    sort: (row) => row.email,
    cell: ({ email, isAdmin, invited }) => (
      <span class="row">
        <strong>{email}</strong>
        {isAdmin && <Badge tone="warning">Provider</Badge>}
        {invited && <Badge tone="info">Invited</Badge>}
      </span>
    ),
  },
  { key: "name", header: "Name", sort: (row) => row.name, cell: (row) => row.name || ABSENT },
  {
    key: "workspaces",
    header: "Workspaces",
    grow: true,
    cell: (row) => <CutText text={row.workspaces.join(", ") || ABSENT} />,
  },
  {
    key: "totp",
    header: "Two-factor",
    sort: (row) => Number(row.twoFactor),
    cell: (row) => row.twoFactor ? "On" : "Off",
  },
  { key: "actions", header: "Actions", actions: true, cell: (row) => <AccountActions {...row} /> },
];

export function Accounts(): VNode {
  const { data, error } = useQuery("GET /admin/accounts", {});
  return (
    <ListPanel
      title="Accounts"
      columns={COLUMNS}
      rows={data?.accounts}
      error={error}
      rowKey={(row) => row.userId}
      searchIn={(row) => [row.email, row.name, ...row.workspaces].join(" ")}
      empty={<EmptyState icon={Users} title="No accounts found">Clear the search.</EmptyState>}
    />
  );
}

function AccountActions({ userId, email, twoFactor }: Account): VNode {
  const { run } = useAction();
  const isSelf = userId === useProfile()?.user.userId;

  async function reset(): Promise<void> {
    const message = `${email} is mailed a link that sets their password, good for an hour. ${AUDITED}`;
    if (await askToConfirm({ title: "Send a reset link?", message, confirm: "Send" })) {
      await run("POST /admin/account_reset", { userId });
    }
  }

  async function switchOff(): Promise<void> {
    const message =
      `Make sure that it is really ${email} who asks: their password alone will then sign in. ${AUDITED}`;
    if (
      await askToConfirm({
        title: "Switch off two-factor sign-in?",
        message,
        confirm: "Switch off",
        danger: true,
      })
    ) {
      await run("DELETE /admin/account_totp", { userId });
    }
  }

  return (
    <div class="row">
      <Button small variant="plain" icon={KeyRound} tip="Send a reset link" onClick={reset} />
      <Button
        small
        variant="plain"
        icon={ShieldOff}
        tip="Switch off two-factor sign-in"
        whyNot={!twoFactor ? "it is not on" : isSelf && "do this in your profile"}
        onClick={switchOff}
      />
    </div>
  );
}
