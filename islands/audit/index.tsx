import { Download, ScrollText } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { CutText } from "../../components/CutText.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { AuditEvent } from "../../contract/api/audit.ts";
import { UrlProvider, useUrl } from "../shared/url_state.tsx";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";
import { useUrlPaging } from "../shared/use_url_paging.ts";
import { AuditFilters, searchOf } from "./AuditFilters.tsx";
import { CheckChainButton } from "./CheckChainButton.tsx";

const PAGE_SIZES = [25, 50, 100];

/** A workspace's log, or with `provider` the events that belong to none. */
export default function Audit({ search, provider }: { search: string; provider: boolean }): VNode {
  return (
    <UrlProvider search={search}>
      <AuditLog provider={provider} />
    </UrlProvider>
  );
}

function AuditLog({ provider }: { provider: boolean }): VNode {
  const url = useUrl();
  const { dateTime } = useFormat();
  const { download, busy } = useAction();
  const search = searchOf(url);
  const paging = useUrlPaging(PAGE_SIZES);
  const { page, pageSize } = paging;
  const { data, error, stale } = useQuery(provider ? "GET /admin/audit" : "GET /audit", {
    ...search,
    page,
    pageSize,
  }, { delay: 150 });

  const columns: Column<AuditEvent>[] = [
    { key: "id", header: "Event", numeric: true, cell: (row) => <span class="soft">{row.eventId}</span> },
    {
      key: "time",
      header: "Time",
      cell: (row) => <span data-tip={row.created}>{dateTime(row.created)}</span>,
    },
    {
      key: "user",
      header: "Who",
      cell: ({ email, userId }) => email ?? <span class="soft">{userId ? `user ${userId}` : "System"}</span>,
    },
    { key: "what", header: "What", cell: (row) => <span data-tip={row.action}>{row.words}</span> },
    {
      key: "details",
      header: "Details",
      grow: true,
      cell: ({ details }) => <CutText soft text={details} />,
    },
  ];
  return (
    <Panel
      title={provider ? "Provider's audit log" : "Audit log"}
      tools={
        <>
          {provider && <CheckChainButton />}
          <Button
            icon={Download}
            busy={busy}
            whyNot={data?.total === 0 && "No event matches."}
            onClick={() => download(provider ? "GET /admin/audit_export" : "GET /audit_export", search)}
          >
            Export CSV
          </Button>
        </>
      }
    >
      <AuditFilters users={data?.users ?? []} actions={data?.actions ?? []} />
      <DataTable
        label="Events"
        columns={columns}
        rows={data?.events}
        error={error}
        stale={stale}
        rowKey={({ eventId }) => eventId}
        empty={
          <EmptyState icon={ScrollText} title="No events found">Widen the search, or clear it.</EmptyState>
        }
      />
      {data && !error && <Pagination total={data.total} {...paging} />}
    </Panel>
  );
}
