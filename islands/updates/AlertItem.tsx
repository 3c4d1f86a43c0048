import { ArrowRight, Check } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { Button } from "../../components/Button.tsx";
import type { Tone } from "../../components/tone.ts";
import { useFormat, useRoleLevel } from "../../components/viewer.ts";
import type { AlertKind } from "../../contract/alerts.ts";
import type { Alert, ClinvarSide } from "../../contract/api/updates.ts";
import { counted } from "../../contract/format.ts";
import { ROLE } from "../../contract/roles.ts";
import { classTone, coordinates, variantName } from "../variant-grid/variant_words.ts";
import { AlertSamples } from "./AlertSamples.tsx";

const KINDS: Record<AlertKind, { label: string; tone: Tone }> = {
  became_pathogenic: { label: "Became pathogenic", tone: "danger" },
  no_longer_pathogenic: { label: "No longer pathogenic", tone: "info" },
  contradicts_lab: { label: "Contradicts your class", tone: "warning" },
};

export function AlertItem({ alert, onAcknowledge }: { alert: Alert; onAcknowledge: () => void }): VNode {
  const { date, dateTime } = useFormat();
  const roleLevel = useRoleLevel();
  const kinds = new Set<AlertKind>([alert.kind, ...alert.contradictsLab ? ["contradicts_lab" as const] : []]);
  const acknowledgements = Map.groupBy(
    alert.samples.filter(({ acknowledgement }) => acknowledgement),
    ({ acknowledgement }) => acknowledgement!.made,
  );
  const names = [alert.hgvsp, alert.transcript, alert.hgvsc && coordinates(alert)].filter(Boolean).join(
    " · ",
  );
  return (
    <article class="alert-item" aria-label={variantName(alert)}>
      <div class="stack">
        <div class="row">
          {[...kinds].map((kind) => <Badge key={kind} tone={KINDS[kind].tone}>{KINDS[kind].label}</Badge>)}
          <span class="faint small">{date(alert.made)}</span>
        </div>
        <div>
          <h3 class="mono">{variantName(alert)}</h3>
          <p class="mono soft small">{names}</p>
        </div>
        <div class="alert-change">
          <Side label="Before" side={alert.before} />
          <ArrowRight size={14} />
          <Side label="After" side={alert.after} />
        </div>
      </div>
      <div class="stack">
        <AlertSamples alert={alert} />
        {[...acknowledgements].map(([made, samples]) => {
          const { userName, note } = samples[0].acknowledgement!;
          const which = samples.length < alert.samples.length &&
            ` for ${samples.map(({ sampleName }) => sampleName).join(", ")}`;
          return (
            <p key={made} class="prose">
              <span class="soft">Acknowledged by {userName}, {dateTime(made)}{which}{note && ": "}</span>
              {note}
            </p>
          );
        })}
        {alert.samples.some(({ acknowledgement }) => !acknowledgement) && (
          <div class="row">
            <span class="push" />
            <Button
              icon={Check}
              whyNot={roleLevel < ROLE.analyst && "Only an analyst or an owner can acknowledge."}
              onClick={onAcknowledge}
            >
              Acknowledge
            </Button>
          </div>
        )}
      </div>
    </article>
  );
}

function Side({ label, side: { release, entry } }: { label: string; side: ClinvarSide }): VNode {
  return (
    <div>
      <span class="visually-hidden">{label}:</span>
      {entry
        ? <strong class="toned" data-tone={classTone(entry.value)}>{entry.significance}</strong>
        : <span class="soft">{release === null ? "ClinVar not installed" : "Not in ClinVar"}</span>}
      <p class="faint small">
        {[release, entry && counted(entry.stars, "star")].filter(Boolean).join(" · ")}
      </p>
    </div>
  );
}
