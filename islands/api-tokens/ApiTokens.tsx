import { KeyRound, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { Badge } from "../../components/Badge.tsx";
import { Button } from "../../components/Button.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useFormat, useProfile } from "../../components/viewer.ts";
import type { ApiToken } from "../../contract/api/api_tokens.ts";
import { askToConfirm } from "../shared/ask.tsx";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";
import { NewTokenDialog } from "./NewTokenDialog.tsx";

export function ApiTokens(): VNode {
  const { date, dateTime } = useFormat();
  const { run } = useAction();
  const { data, error } = useQuery("GET /api_tokens", {});
  const [creating, setCreating] = useState(false);

  async function revoke({ tokenId, name }: ApiToken): Promise<void> {
    const message = `Whatever uses ${name} loses access at once.`;
    if (await askToConfirm({ title: "Revoke this token?", message, confirm: "Revoke", danger: true })) {
      await run("DELETE /api_tokens", { tokenId });
    }
  }

  const columns: Column<ApiToken>[] = [
    { key: "name", header: "Name", grow: true, cell: (row) => <strong class="truncate">{row.name}</strong> },
    { key: "workspace", header: "Workspace", cell: (row) => row.workspace },
    { key: "created", header: "Created", cell: (row) => date(row.createdAt) },
    {
      key: "expires",
      header: "Expires",
      cell: (row) => row.expired ? <Badge tone="warning">Expired</Badge> : date(row.expiresAt),
    },
    { key: "used", header: "Last used", cell: (row) => row.lastUsedAt ? dateTime(row.lastUsedAt) : "Never" },
    {
      key: "actions",
      header: "Actions",
      actions: true,
      cell: (row) => <Button small onClick={() => revoke(row)}>Revoke</Button>,
    },
  ];
  return (
    <Panel
      title="API tokens"
      tools={
        <Button
          icon={Plus}
          whyNot={!useProfile()?.workspace && "Choose a workspace first."}
          onClick={() => setCreating(true)}
        >
          New token
        </Button>
      }
    >
      <DataTable
        label="API tokens"
        columns={columns}
        rows={data?.tokens}
        error={error}
        rowKey={({ tokenId }) => tokenId}
        empty={
          <EmptyState icon={KeyRound} title="No API tokens">
            A token lets a pipeline or a script work as you in one workspace, without your password.
          </EmptyState>
        }
      />
      {creating && <NewTokenDialog onClose={() => setCreating(false)} />}
    </Panel>
  );
}
