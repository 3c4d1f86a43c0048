import assert from "node:assert/strict";
import { describeFilter } from "./describe_filter.ts";
import { completeFilter } from "./filter.ts";

Deno.test("an empty filter, and a threshold that is off, have no rule", () => {
  assert.deepEqual(describeFilter(completeFilter({ depthMin: 30, keepPathogenic: true })), []);
});

Deno.test("names each active rule, and a pseudopanel with its version", () => {
  const filter = completeFilter({
    genes: ["TP53"],
    panelIds: [7],
    vafOn: true,
    vafMin: 2.5,
    clinvar: [5, -1],
    showRepeats: false,
  });
  assert.deepEqual(describeFilter(filter, [{ panelId: 7, name: "Heart", version: 3 }]), [
    "Genes: TP53, pseudopanel Heart (version 3)",
    "VAF at least 2.5%",
    "ClinVar: Pathogenic, Not in ClinVar",
    "Calls in tandem repeats hidden",
  ]);
});
