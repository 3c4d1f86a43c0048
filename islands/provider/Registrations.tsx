import { Inbox } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { Button } from "../../components/Button.tsx";
import { CutText } from "../../components/CutText.tsx";
import type { Column } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { Registration } from "../../contract/api/registrations.ts";
import { askForText } from "../shared/ask.tsx";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";
import { ListPanel } from "./ListPanel.tsx";

const STATUSES = {
  pending: { tone: "warning", children: "Pending" },
  approved: { tone: "success", children: "Approved" },
  rejected: { tone: "neutral", children: "Rejected" },
} as const;

const addresses = ({ people }: Registration): string => people.map(({ email }) => email).join(", ");

export function Registrations(): VNode {
  const { dateTime } = useFormat();
  const open = useDialogs();
  const { run } = useAction();
  const { data, error } = useQuery("GET /admin/registrations", {});

  async function reject({ registrationId, name }: Registration): Promise<void> {
    const reason = await askForText({
      title: "Reject this registration?",
      message: `A reason is mailed to the first user of ${name}. Without one, no mail is sent.`,
      label: "Reason",
      optional: true,
      confirm: "Reject",
      danger: true,
    });
    if (reason !== undefined) await run("POST /admin/registration_reject", { registrationId, reason });
  }

  const columns: Column<Registration>[] = [
    { key: "name", header: "Name", sort: (row) => row.name, cell: (row) => <strong>{row.name}</strong> },
    { key: "people", header: "Users", grow: true, cell: (row) => <CutText text={addresses(row)} /> },
    {
      key: "created",
      header: "Received",
      sort: (row) => row.createdAt,
      cell: (row) => dateTime(row.createdAt),
    },
    {
      key: "status",
      header: "Status",
      sort: (row) => row.status,
      cell: (row) => <Badge {...STATUSES[row.status]} tip={row.reason ?? undefined} />,
    },
    {
      key: "actions",
      header: "Actions",
      actions: true,
      cell: (registration) =>
        registration.status === "pending" && (
          <div class="row">
            <Button small onClick={() => open(() => import("./ApproveDialog.tsx"), { registration })}>
              Approve…
            </Button>
            <Button small onClick={() => reject(registration)}>Reject…</Button>
          </div>
        ),
    },
  ];
  return (
    <ListPanel
      title="Registrations"
      columns={columns}
      rows={data?.registrations}
      error={error}
      rowKey={(row) => row.registrationId}
      searchIn={(row) => `${row.name} ${addresses(row)}`}
      empty={
        <EmptyState icon={Inbox} title="No registrations found">
          A laboratory that registers on the landing page waits here for your approval.
        </EmptyState>
      }
    />
  );
}
