import assert from "node:assert/strict";
import { variantType } from "./variant_type.ts";

Deno.test("names the change that is left without the shared bases", () => {
  const types = {
    "A>G": "SNV",
    "CAT>CGT": "SNV",
    "AC>GT": "MNV",
    "A>AT": "insertion",
    "TA>A": "deletion",
    "AC>G": "delins",
  };
  for (const [allele, type] of Object.entries(types)) {
    const [ref, alt] = allele.split(">");
    assert.equal(variantType({ ref, alt }), type, allele);
  }
});
