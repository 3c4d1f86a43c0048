import assert from "node:assert/strict";
import { InputWarnings } from "./input_warnings.ts";

Deno.test("gives one message for each kind of fault, with its first line and its count", () => {
  const warnings = new InputWarnings("a.vcf");
  warnings.add(4, "DP is -1.", "DP");
  warnings.add(5, "out of order.");
  warnings.add(9, "DP is x.", "DP");
  assert.deepEqual(warnings.messages, [
    "a.vcf, line 4: DP is -1. (2 times in all)",
    "a.vcf, line 5: out of order.",
  ]);
});
