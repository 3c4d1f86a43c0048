import assert from "node:assert/strict";
import { depthChart, picardFigures } from "./picard_figures.ts";

Deno.test("amplicon metrics give their own on- and off-target shares, and what is absent stays absent", () => {
  const figures = picardFigures({
    kind: "amplicon",
    values: { pct_amplified_bases: 0.9, pct_off_amplicon: 0.1 },
  });
  assert.deepEqual([figures.pctSelectedBases, figures.pctOffBait, figures.fold80Penalty], [0.9, 0.1, null]);
});

Deno.test("the chart is in order of depth, and leaves out the empty levels past 100x", () => {
  const values = {
    pct_target_bases_100x: 0,
    pct_target_bases_2x: 0.987,
    pct_target_bases_250x: 0,
    gc_dropout: 1,
  };
  assert.deepEqual(depthChart({ kind: "hs", values }).map(({ label, percent }) => [label, percent]), [
    ["2X", 98.7],
    ["100X", 0],
  ]);
});
