import type { VNode } from "preact";
import { ColumnChart } from "../components/charts/ColumnChart.tsx";
import { Notice } from "../components/Notice.tsx";
import { Panel } from "../components/Panel.tsx";
import { useFormat, useProfile, useRoleLevel } from "../components/viewer.ts";
import { counted } from "../contract/format.ts";
import { ROLE } from "../contract/roles.ts";
import { loadDashboard } from "../server/dashboard/load_dashboard.ts";
import { listWork } from "../server/dashboard/worklists.ts";
import { countOpenAlerts } from "../server/updates/list_alerts.ts";
import { pageHandler, type PageProps } from "../server/web/page.tsx";
import { WorkCards } from "./_dashboard/WorkCards.tsx";
import { SampleTable } from "./_lists/SampleTable.tsx";

const NEXT_UP = 5;
const MONTH = new Intl.DateTimeFormat("en", { month: "short", year: "numeric", timeZone: "UTC" });

export const handler = pageHandler({
  access: ROLE.guest,
  GET: async ({ services, db, actor }) => ({
    title: "Dashboard",
    ...await loadDashboard(services, actor),
    nextUp: (await listWork(db, actor, "open", 1)).rows.slice(0, NEXT_UP),
    openAlerts: actor.roleLevel >= ROLE.viewer ? await countOpenAlerts(db, actor) : 0,
  }),
});

export default function Dashboard(figures: PageProps<typeof handler>): VNode {
  const { integer } = useFormat();
  const { analyses, examinationsMonth, openAlerts, nextUp } = figures;
  const isNew =
    figures.globalExaminations.total + analyses.notStarted + analyses.running + analyses.stopped === 0;
  const totals = [
    ["Total Finished Projects", figures.globalProjects.total, "/projects/internal?sort=-finished"],
    ["Total Finished Examinations", figures.globalExaminations.total, "/worklist/finished"],
    [
      "Total Workflows",
      figures.globalWorkflows.total,
      useRoleLevel() >= ROLE.viewer ? "/workflow/0" : undefined,
    ],
  ] as const;
  return (
    <div class="page narrow">
      <h1 class="row">
        Dashboard <span class="panel-note">{useProfile()!.workspace!.workspace}</span>
      </h1>
      {openAlerts > 0 && (
        <Notice tone="warning" actions={<a class="button" data-small="true" href="/updates">Review</a>}>
          {counted(openAlerts, "ClinVar change")} to acknowledge, in variants that your patients carry.
        </Notice>
      )}
      {isNew && (
        <Notice actions={<a class="button" data-small="true" href="/pro">Get started</a>}>
          No sample has been uploaded yet. The figures below fill in with your first run.
        </Notice>
      )}
      <WorkCards {...figures} />
      {nextUp.length > 0 && (
        <Panel
          title="Next up"
          note="Statim first, then the oldest"
          tools={<a href="/worklist/open">All open cases</a>}
        >
          <SampleTable label="Next up" samples={nextUp} whenEmpty="" />
        </Panel>
      )}
      <section class="panel" aria-label="Totals">
        <div class="dashboard-totals">
          {totals.map(([label, total, href]) => (
            <a key={label} href={href}>
              <span class="soft">{label}</span>
              <strong>{integer(total)}</strong>
            </a>
          ))}
        </div>
        {examinationsMonth.length > 0 && (
          <div class="dashboard-chart">
            <ColumnChart
              title="Overview of Monthly Examinations"
              axis="Finished examinations, by the month of their upload"
              columns={examinationsMonth.map(({ month, total }) => ({
                label: MONTH.format(new Date(month)),
                value: total,
              }))}
              printTick={integer}
              quietZeros
            />
          </div>
        )}
      </section>
    </div>
  );
}
