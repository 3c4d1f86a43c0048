import assert from "node:assert/strict";
import { createFormat } from "./format.ts";
import { printVaf } from "./print_vaf.ts";

Deno.test("a low VAF keeps two significant digits, and an absent one is not zero", () => {
  const format = createFormat({ numbers: "en", timeZone: "UTC" });
  assert.deepEqual(
    [1, 0.456, 0.01, 0.0096, 0.0052, 0.00042, 0, null].map((vaf) => printVaf(vaf, format)),
    ["100.0%", "45.6%", "1.0%", "0.96%", "0.52%", "0.042%", "0.0%", "–"],
  );
});
