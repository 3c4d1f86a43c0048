import assert from "node:assert/strict";
import type { Consequence } from "../../contract/consequences.ts";
import { scoreVariant, type VariantFacts } from "./score_variant.ts";

const FITS = { byGene: { FITS: 1, MISFITS: 0 }, unknown: 0.3 };

function scored(genes: Record<string, Consequence>, facts: Partial<VariantFacts> = {}) {
  const pairs = Object.entries(genes).map(([gene, consequence]) => ({ gene, consequence }));
  return scoreVariant({ pairs, clinvarValue: null, acmgClass: null, maxAf: null, ...facts }, FITS)!;
}

Deno.test("both the gene's fit and the variant's evidence move the score", () => {
  const scores = [
    scored({ FITS: "intron_variant" }, { clinvarValue: 5, acmgClass: 1, maxAf: 0.06 }),
    scored({ FITS: "stop_gained" }),
    scored({ FITS: "missense_variant" }),
    scored({ FITS: "missense_variant" }, { maxAf: 0.005 }),
    scored({ MISFITS: "missense_variant" }, { acmgClass: 5 }),
    scored({ FITS: "missense_variant" }, { clinvarValue: 1 }),
    scored({ FITS: "synonymous_variant" }, { maxAf: 0.3 }),
  ].map(({ score }) => score);
  assert.ok(
    scores.every((score, index) => index === 0 ? score === 100 : score < scores[index - 1]),
    `${scores}`,
  );
});

Deno.test("a gene without terms is unknown, and ranks above one that does not fit", () => {
  const unknown = scored({ NEW: "missense_variant" });
  assert.equal(unknown.fit, null);
  assert.ok(unknown.score > scored({ MISFITS: "missense_variant" }).score);
});

Deno.test("a pathogenic variant does not borrow the fit of a neighbouring gene", () => {
  assert.equal(
    scored({ FITS: "upstream_gene_variant", MISFITS: "stop_gained" }, { clinvarValue: 5 }).gene,
    "MISFITS",
  );
  assert.equal(scored({ FITS: "missense_variant", MISFITS: "stop_gained" }).gene, "FITS");
});

Deno.test("a call that was not annotated has no score", () => assert.equal(scored({}), undefined));
