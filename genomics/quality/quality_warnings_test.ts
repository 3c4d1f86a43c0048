import assert from "node:assert/strict";
import { DEFAULT_QUALITY_THRESHOLDS } from "../../contract/workflow_rules.ts";
import { qualityWarnings } from "./quality_warnings.ts";

const summary = {
  totalReads: 1000,
  meanDepth: 30,
  medianDepth: 30,
  fraction30x: 0.9,
  fraction100x: 0,
  alignedFraction: 0.9,
  q30Fraction: 0.75,
  onTargetFraction: 0.5,
};

Deno.test("a value on its threshold, an absent value and an absent threshold give no warning", () => {
  assert.deepEqual(qualityWarnings({ summary }, DEFAULT_QUALITY_THRESHOLDS), []);
  assert.deepEqual(qualityWarnings({ summary: { ...summary, meanDepth: 0 } }, {}), []);
});

Deno.test("a near miss never reads as equal to the threshold", () => {
  const near = { ...summary, meanDepth: 29.99, duplicateFraction: 0.50001 };
  assert.deepEqual(qualityWarnings({ summary: near }, DEFAULT_QUALITY_THRESHOLDS), [
    "Mean depth is 29.9x, below the minimum of 30x.",
    "The share of duplicate reads is 50.1%, above the maximum of 50%.",
  ]);
});

Deno.test("a clear miss is rounded as the sample list rounds it", () => {
  const far = { ...summary, fraction30x: 0.3776, duplicateFraction: 0.6102 };
  assert.deepEqual(qualityWarnings({ summary: far }, DEFAULT_QUALITY_THRESHOLDS), [
    "The share of target bases at 30x or more is 37.8%, below the minimum of 90%.",
    "The share of duplicate reads is 61%, above the maximum of 50%.",
  ]);
});
