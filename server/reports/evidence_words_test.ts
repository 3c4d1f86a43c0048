import assert from "node:assert/strict";
import { patternWords } from "./evidence_words.ts";

const family = {
  marks: [{ rule: "compound", certain: true }],
  partners: [
    { variantId: 2, label: "c.2A>G", certain: false },
    { variantId: 3, label: "c.3A>G", certain: true },
  ],
};
const words = (...signed) => patternWords(family, signed.map((variantId) => ({ variantId })));

Deno.test("a report names the other half of a pair only if that is signed too", () => {
  assert.equal(words(3), "Compound heterozygous with c.3A>G");
  assert.match(words(1), /with a variant that is not in this report$/);
});

Deno.test("a pair of unknown phase reads as possible, however sure another pair is", () => {
  assert.equal(words(2), "Compound heterozygous (possible) with c.2A>G");
  assert.equal(words(2, 3), `${words(3)}\n${words(2)}`);
});
