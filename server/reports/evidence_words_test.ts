import assert from "node:assert/strict";
import { patternWords } from "./evidence_words.ts";

Deno.test("a report names the other half of a pair only if that is signed too", () => {
  const family = {
    marks: [{ rule: "compound", certain: true }],
    partners: [{ variantId: 2, label: "c.2A>G" }, { variantId: 3, label: "c.3A>G" }],
  };
  assert.equal(patternWords(family, [{ variantId: 3 }]), "Compound heterozygous with c.3A>G");
  assert.match(patternWords(family, [{ variantId: 1 }]), /with a variant that is not in this report$/);
});
