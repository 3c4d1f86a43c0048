import assert from "node:assert/strict";
import { type Consequence, CONSEQUENCE_IMPACT } from "../../contract/consequences.ts";
import type { TranscriptEffect } from "../../contract/effects.ts";
import { withShownFirst } from "./shown_transcript.ts";

function effect(gene: string, term: Consequence, more: Partial<TranscriptEffect> = {}): TranscriptEffect {
  const about = { transcript: `${gene}.1`, source: "other", biotype: "protein_coding", strand: 1 } as const;
  return { gene, ...about, consequences: [term], impact: CONSEQUENCE_IMPACT[term], ...more };
}

function shownIndex(...effects: TranscriptEffect[]): number {
  const ordered = withShownFirst(effects);
  assert.deepEqual(new Set(ordered), new Set(effects));
  return effects.indexOf(ordered[0]);
}

const tag = "mane_select";

Deno.test("shows a gene's preferred transcript even when another is hit harder", () => {
  assert.equal(shownIndex(effect("A", "intron_variant", { tag }), effect("A", "stop_gained")), 0);
});

Deno.test("a coding hit beats an upstream one, and another gene's intron", () => {
  const upstream = effect("A", "upstream_gene_variant", { tag, distance: 10 });
  assert.equal(shownIndex(upstream, effect("B", "synonymous_variant")), 1);
  assert.equal(shownIndex(upstream, effect("A", "missense_variant")), 1);
  assert.equal(shownIndex(effect("A", "intron_variant", { tag }), effect("B", "missense_variant")), 1);
});

Deno.test("between equal genes, shows the worse consequence or the nearer gene", () => {
  assert.equal(
    shownIndex(effect("A", "synonymous_variant", { tag }), effect("B", "stop_gained", { tag })),
    1,
  );
  const [far, near] = [900, 20].map((distance) =>
    effect(`G${distance}`, "upstream_gene_variant", { distance })
  );
  assert.equal(shownIndex(far, near), 1);
});
