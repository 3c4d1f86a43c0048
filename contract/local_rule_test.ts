import assert from "node:assert/strict";
import { createFormat } from "./format.ts";
import { briefRule } from "./local_rule.ts";

Deno.test("a rule's figures are localised and a long list is counted, but names stay as they are", () => {
  const brief = (text) => briefRule(text, createFormat({ numbers: "cs-CZ", timeZone: "UTC" }));
  assert.equal(
    brief("It hides 2: Consequence: a, b, 5' UTR, d; VAF at least 0.5%; gnomAD frequency at most 0.0001."),
    "It hides 2: Consequence: one of 4 kinds; VAF at least 0,5%; gnomAD frequency at most 0,0001.",
  );
  for (const text of ["Consequence: a, b, c", "Genes: AC010.1, A, B, pseudopanel at most 1.5 (version 2)"]) {
    assert.equal(brief(text), text);
  }
});
