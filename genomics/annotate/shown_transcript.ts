import { severityRank } from "../../contract/consequences.ts";
import type { TranscriptEffect } from "../../contract/effects.ts";
import { tagRank } from "../genes/transcript.ts";

const CODING_HIT = 0;
const WITHIN = 1;
const FLANKING = 2;

/** Moves the transcript to show to the front of effects that come in the gene model's order of preference. */
export function withShownFirst(effects: TranscriptEffect[]): TranscriptEffect[] {
  if (effects.length < 2) return effects;
  const leads = new Map<string, TranscriptEffect>();
  for (const effect of effects) {
    const lead = leads.get(effect.gene);
    if (!lead || closeness(lead) === FLANKING && closeness(effect) === CODING_HIT) {
      leads.set(effect.gene, effect);
    }
  }
  const shown = [...leads.values()].reduce((best, lead) => compareGenes(lead, best) < 0 ? lead : best);
  return [shown, ...effects.filter((effect) => effect !== shown)];
}

function compareGenes(a: TranscriptEffect, b: TranscriptEffect): number {
  return closeness(a) - closeness(b) || tagRank(a.tag) - tagRank(b.tag) ||
    (a.distance ?? 0) - (b.distance ?? 0) ||
    severityRank(a.consequences[0]) - severityRank(b.consequences[0]);
}

function closeness({ distance, impact, consequences }: TranscriptEffect): number {
  if (distance !== undefined) return FLANKING;
  if (consequences.some((term) => term.startsWith("non_coding_transcript"))) return WITHIN;
  return impact !== "MODIFIER" || consequences.includes("coding_sequence_variant") ? CODING_HIT : WITHIN;
}
