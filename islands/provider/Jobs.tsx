import { ListChecks } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { CutText } from "../../components/CutText.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { Panel } from "../../components/Panel.tsx";
import { Tabs } from "../../components/Tabs.tsx";
import type { Tone } from "../../components/tone.ts";
import { useFormat } from "../../components/viewer.ts";
import type { Job, JobState } from "../../contract/api/provider.ts";
import { ABSENT } from "../../contract/format.ts";
import { useUrl } from "../shared/url_state.tsx";
import { useQuery } from "../shared/use_query.ts";
import { useUrlPaging } from "../shared/use_url_paging.ts";

const PAGE_SIZES = [25, 50, 100];

const STATES: Record<JobState, { tone: Tone; children: string }> = {
  waiting: { tone: "neutral", children: "Waiting" },
  running: { tone: "info", children: "Running" },
  retrying: { tone: "warning", children: "Retrying" },
  failed: { tone: "danger", children: "Failed" },
  cancelled: { tone: "neutral", children: "Cancelled" },
  done: { tone: "success", children: "Done" },
};
const STATE_KEYS = Object.keys(STATES) as JobState[];

const QUEUE_WORDS: Record<string, string> = {
  analysis: "Analysis",
  check_input: "File check",
  cnv: "Copy number",
  demo: "Demo",
  family: "Family",
  genebe: "GeneBe",
  given_up: "Note of a job given up",
  identity: "Identity check",
  mail: "Mail",
  multiqc: "MultiQC report",
  password_reset: "Password reset",
  purge: "Removal of files and calls",
  update: "Annotation update",
};

export function Jobs(): VNode {
  const url = useUrl();
  const { dateTime } = useFormat();
  const state = STATE_KEYS.find((key) => key === url.get("state"));
  const paging = useUrlPaging(PAGE_SIZES);
  const { page, pageSize } = paging;
  const { data, error, stale } = useQuery("GET /admin/jobs", { state, page, pageSize }, {
    refreshAfter: () => 5000,
  });
  const countOf = (key: JobState): number | undefined =>
    data && (data.counts.find((one) => one.state === key)?.count ?? 0);

  const columns: Column<Job>[] = [
    {
      key: "queue",
      header: "Job",
      cell: (row) => <span data-tip={row.jobId}>{QUEUE_WORDS[row.queue] ?? row.queue}</span>,
    },
    { key: "state", header: "State", cell: (row) => <Badge {...STATES[row.state]} /> },
    { key: "workspace", header: "Workspace", cell: (row) => row.workspace ?? ABSENT },
    { key: "ids", header: "Works on", cell: (row) => row.ids || ABSENT },
    { key: "created", header: "Queued", cell: (row) => dateTime(row.createdAt) },
    { key: "started", header: "Started", cell: (row) => dateTime(row.startedAt) },
    { key: "ended", header: "Ended", cell: (row) => dateTime(row.endedAt) },
    { key: "attempts", header: "Attempts", numeric: true, cell: (row) => row.attempts },
    { key: "failure", header: "Failure", grow: true, cell: (row) => <CutText text={row.failure} /> },
  ];
  return (
    <Panel
      title="Jobs"
      tools={
        <Tabs<JobState | "">
          label="State"
          value={state ?? ""}
          onChange={(state) => url.set({ state, page: undefined })}
          tabs={[
            { key: "", label: "All" },
            ...STATE_KEYS.map((key) => ({ key, label: STATES[key].children, count: countOf(key) })),
          ]}
        />
      }
    >
      <DataTable
        label="Jobs"
        columns={columns.filter(({ key }) => key !== "failure" || data?.jobs.some(({ failure }) => failure))}
        rows={data?.jobs}
        error={error}
        stale={stale}
        rowKey={({ jobId }) => jobId}
        empty={
          <EmptyState icon={ListChecks} title="No jobs found">
            Analyses and other background work appear here, and stay for a week after they end.
          </EmptyState>
        }
      />
      {!!data?.total && <Pagination total={data.total} {...paging} />}
    </Panel>
  );
}
