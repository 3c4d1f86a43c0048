import assert from "node:assert/strict";
import { createFormat } from "../../contract/format.ts";
import { judgeFigures } from "../../contract/quality_labels.ts";
import { checkThresholds } from "./check_thresholds.ts";

const format = createFormat({ numbers: "en", timeZone: "UTC" });

Deno.test("a value on its limit passes, a near miss reads as a miss, and an unmeasured one is neither", () => {
  const summary = { meanDepth: 30, fraction30x: 0.89999, q30Fraction: 0.1 };
  const checks = checkThresholds(summary, {
    minMeanDepth: 30,
    minFraction30x: 0.9,
    maxDuplicateFraction: 0.125,
  });
  const judged = judgeFigures(summary, checks, format).filter(({ limit }) => limit);
  assert.deepEqual(judged.map(({ text, limit, passed }) => [text, limit, passed]), [
    ["30×", "≥ 30×", true],
    ["89.9%", "≥ 90%", false],
    ["–", "≤ 12.5%", undefined],
  ]);
});
