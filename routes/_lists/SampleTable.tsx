import { CircleCheck } from "lucide-preact";
import type { VNode } from "preact";
import { useContext } from "react";
import { Badge } from "../../components/Badge.tsx";
import { DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Meter } from "../../components/Meter.tsx";
import { PageLinks } from "../../components/PageLinks.tsx";
import { SampleStatus } from "../../components/StatusBadge.tsx";
import { useFormat } from "../../components/viewer.ts";
import { sampleLink } from "../../islands/browsers/links.tsx";
import { type ListedSample, STATIM_HOURS } from "../../server/dashboard/worklists.ts";
import type { Paged } from "../../server/db/one_page.ts";
import { PageContext } from "../../server/web/page.tsx";

/** Samples from any project, each leading to where its next step is taken. */
export function SampleTable(
  { label, samples, whenEmpty }: { label: string; samples: Paged<ListedSample>; whenEmpty: string },
): VNode {
  const { dateTime } = useFormat();
  const { url } = useContext(PageContext);
  return (
    <>
      <DataTable
        label={label}
        rows={samples.rows}
        rowKey={({ sampleId }) => sampleId}
        columns={[
          {
            key: "sample",
            header: "SampleID",
            cell: (row) => (
              <a href={sampleLink(row)}>
                <strong>{row.sampleName}</strong>
              </a>
            ),
          },
          { key: "status", header: "Status", cell: (row) => <SampleStatus status={row.status} /> },
          {
            key: "statim",
            header: "Statim",
            cell: ({ hoursLeft }) => hoursLeft !== null && <Deadline hoursLeft={hoursLeft} />,
          },
          { key: "project", header: "Project", cell: (row) => row.projectName },
          { key: "workflow", header: "Workflow", cell: (row) => row.workflowName },
          {
            key: "problem",
            header: "Problem",
            grow: true,
            cell: (row) => <span class="prose small">{row.problem}</span>,
          },
          { key: "created", header: "Uploaded", cell: (row) => dateTime(row.created) },
        ]}
        empty={<EmptyState icon={CircleCheck} title="No examinations found">{whenEmpty}</EmptyState>}
      />
      <PageLinks {...samples} search={url.search} />
    </>
  );
}

function Deadline({ hoursLeft }: { hoursLeft: number }): VNode {
  const tone = hoursLeft < 0 ? "danger" : hoursLeft < STATIM_HOURS / 4 ? "warning" : "accent";
  const words = hoursLeft < 0 ? `${Math.ceil(-hoursLeft)} h overdue` : `${Math.floor(hoursLeft)} h left`;
  return (
    <span class="row">
      <Meter
        label={`${words} of ${STATIM_HOURS}`}
        parts={[{ share: Math.min(1, 1 - hoursLeft / STATIM_HOURS), tone }]}
      />
      <Badge tone={tone}>{words}</Badge>
    </span>
  );
}
