import { Activity, ChevronRight, Dna, FolderOpen, type LucideIcon, Timer } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { Meter } from "../../components/Meter.tsx";
import type { Tone } from "../../components/tone.ts";
import { useFormat } from "../../components/viewer.ts";
import type { Dashboard } from "../../contract/api/dashboard.ts";
import { STATIM_HOURS } from "../../server/dashboard/worklists.ts";

/** What waits for the laboratory. Each card leads to its list. */
export function WorkCards({ openCases, statim, analyses, newPathogenic }: Dashboard): VNode {
  return (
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
