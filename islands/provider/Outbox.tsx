import { Mail as MailIcon } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { Button } from "../../components/Button.tsx";
import { CutText } from "../../components/CutText.tsx";
import type { Column } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { Mail } from "../../contract/api/mail.ts";
import { tell } from "../shared/ask.tsx";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";
import { ListPanel } from "./ListPanel.tsx";

const STATUSES = {
  outbox: { tone: "neutral", children: "Not sent" },
  queued: { tone: "info", children: "Queued" },
  sent: { tone: "success", children: "Sent" },
  failed: { tone: "danger", children: "Failed" },
} as const;

export function Outbox(): VNode {
  const { dateTime } = useFormat();
  const { run } = useAction();
  const { data, error } = useQuery("GET /admin/outbox", {}, { refreshAfter: () => 10_000 });

  async function read(mailId: number): Promise<void> {
    const mail = await run("GET /admin/mail", { mailId });
    if (mail) await tell(mail.title, `To: ${mail.recipient}\n\n${mail.body}`);
  }

  const columns: Column<Mail>[] = [
    { key: "created", header: "Time", sort: (row) => row.createdAt, cell: (row) => dateTime(row.createdAt) },
    { key: "to", header: "To", sort: (row) => row.recipient, cell: (row) => row.recipient },
    {
      key: "title",
      header: "Subject",
      grow: true,
      cell: (row) => (
        <CutText text={row.error ? `${row.title} (attempt ${row.attempts}: ${row.error})` : row.title} />
      ),
    },
    {
      key: "status",
      header: "Status",
      sort: (row) => row.status,
      cell: (row) => <Badge {...STATUSES[row.status]} />,
    },
    {
      key: "actions",
      header: "Actions",
      actions: true,
      cell: ({ mailId, readable, status }) => (
        <Button
          small
          whyNot={!readable &&
            (status === "outbox"
              ? "Its text has expired."
              : "Mail that goes to the mail server cannot be read here.")}
          onClick={() => read(mailId)}
        >
          Read
        </Button>
      ),
    },
  ];
  return (
    <div class="stack">
      {data?.smtp === false && (
        <Notice>
          No mail is sent, because <code>SMTP_URL</code>{" "}
          is not set. Read each mail here and pass it on. It may hold a link that opens the account, so the
          recipient's workspaces see the reading in their audit log.
        </Notice>
      )}
      <ListPanel
        title="Mail outbox"
        columns={columns}
        rows={data?.mails}
        error={error}
        rowKey={(row) => row.mailId}
        searchIn={(row) => `${row.recipient} ${row.title}`}
        empty={
          <EmptyState icon={MailIcon} title="No mail found">
            Invitations and reset links appear here.
          </EmptyState>
        }
      />
    </div>
  );
}
