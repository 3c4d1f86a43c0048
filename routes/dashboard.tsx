import { Activity, ChevronRight, Dna, FolderOpen, type LucideIcon, Timer } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../components/Badge.tsx";
import { ColumnChart } from "../components/charts/ColumnChart.tsx";
import { Meter } from "../components/Meter.tsx";
import { Notice } from "../components/Notice.tsx";
import type { Tone } from "../components/tone.ts";
import { useFormat, useProfile } from "../components/viewer.ts";
import { counted } from "../contract/format.ts";
import { ROLE } from "../contract/roles.ts";
import { loadDashboard } from "../server/dashboard/load_dashboard.ts";
import { STATIM_HOURS } from "../server/dashboard/worklists.ts";
import { countOpenAlerts } from "../server/updates/list_alerts.ts";
import { pageHandler, type PageProps } from "../server/web/page.tsx";

const MONTH = new Intl.DateTimeFormat("en", { month: "short", year: "numeric", timeZone: "UTC" });

export const handler = pageHandler({
  access: ROLE.guest,
  GET: async ({ services, db, actor }) => ({
    title: "Dashboard",
    ...await loadDashboard(services, actor),
    openAlerts: actor.roleLevel >= ROLE.viewer ? await countOpenAlerts(db, actor) : 0,
  }),
});

export default function Dashboard(figures: PageProps<typeof handler>): VNode {
  const { integer } = useFormat();
  const { openCases, statim, analyses, newPathogenic, examinationsMonth, openAlerts } = figures;
  const totals = [
    ["Total Finished Projects", figures.globalProjects.total, "/projects/internal?sort=-finished"],
    ["Total Finished Examinations", figures.globalExaminations.total, "/worklist/finished"],
    ["Total Workflows", figures.globalWorkflows.total, "/workflow/0"],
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
      <div class="dashboard-cards">
        <Card
          icon={FolderOpen}
          title="Open cases"
          href="/worklist/open"
          whenNone="Nothing to review"
          parts={[[openCases.inReview, "in review", "accent"], [
            openCases.awaitingQc,
            "awaiting QC",
            "warning",
          ]]}
        />
        <Card
          icon={Timer}
          title="Priority patients"
          note={`${STATIM_HOURS} hours deadline`}
          href="/patients/statim"
          whenNone="No statim sample waits"
          parts={[[statim.total - statim.overdue, "in time", "accent"], [
            statim.overdue,
            "overdue",
            "danger",
          ]]}
        />
        <Card
          icon={Activity}
          title="Analysis status"
          href="/worklist/unfinished"
          whenNone="All analyses have finished"
          parts={[[analyses.running, "running", "info"], [analyses.notStarted, "not started", "neutral"], [
            analyses.stopped,
            "stopped",
            "danger",
          ]]}
        />
        {newPathogenic !== null && (
          <Card
            icon={Dna}
            title="New pathogenic variants"
            note="by ClinVar"
            href="/worklist/pathogenic"
            whenNone="None in the open cases"
            parts={[[newPathogenic, "to classify", "danger"]]}
          />
        )}
      </div>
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
            />
          </div>
        )}
      </section>
    </div>
  );
}

interface CardProps {
  icon: LucideIcon;
  title: string;
  note?: string;
  href: string;
  whenNone: string;
  parts: [count: number, label: string, tone: Tone][];
}

function Card({ icon: Icon, title, note, href, whenNone, parts }: CardProps): VNode {
  const { integer } = useFormat();
  const present = parts.filter(([count]) => count > 0);
  const total = present.reduce((sum, [count]) => sum + count, 0);
  return (
    <a class="panel dashboard-card" href={href}>
      <h2 class="row">
        <Icon size={15} /> {title} <ChevronRight size={14} class="push" />
      </h2>
      <p>
        <strong>{integer(total)}</strong> <span class="faint">{note}</span>
      </p>
      <Meter
        label={present.map(([count, label]) => `${count} ${label}`).join(", ") || whenNone}
        parts={present.map(([count, , tone]) => ({ share: count / total, tone }))}
      />
      <div class="row wrap tight">
        {present.map(([count, label, tone]) => <Badge key={label} tone={tone}>{integer(count)} {label}
        </Badge>)}
        {total === 0 && <span class="faint">{whenNone}</span>}
      </div>
    </a>
  );
}
