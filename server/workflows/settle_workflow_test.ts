import assert from "node:assert/strict";
import { NewWorkflow } from "../../contract/api/workflows.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { settleWorkflow } from "./settle_workflow.ts";

const file = { filename: "a.bed", content: "" };
const settle = (type, more) =>
  settleWorkflow(
    NewWorkflow.parse({ workflowName: "W", reference: "r", analysisType: ANALYSIS_TYPE[type], ...more }),
  );

Deno.test("the type and the assay decide a workflow's defaults", () => {
  for (
    const [type, more, expected] of [
      ["germline", {}, ["gens", "genome", 50, 20, null]],
      ["germline", { targets: file, primers: file, app: "comgens" }, ["comgens", "amplicon", 50, 20, null]],
      ["somatic", { targets: file }, ["gens", "capture", 50, 100, 0.005]],
      ["somatic", { targets: file, primers: file }, ["fastras", "amplicon", 10, 500, 0.005]],
      ["somatic", { targets: file, app: "fastras", padding: 0, minVaf: 0.02 }, [
        "fastras",
        "amplicon",
        0,
        500,
        0.02,
      ]],
      ["microbiome", {}, ["genetify", "amplicon", 0, 1, null]],
    ]
  ) {
    const { application, assay, padding, minDepth, minVaf } = settle(type, more);
    assert.deepEqual([application, assay, padding, minDepth, minVaf], expected);
  }
});

Deno.test("a setting that would have no effect is refused", () => {
  for (
    const [type, more, message] of [
      ["germline", { minVaf: 0.01 }, /lowest VAF applies only to somatic/],
      ["germline", { targets: file, app: "fastras" }, /Fastgen has no germline .* Choose Genomics/],
      ["germline", { app: "varexp" }, /Variant Explorer has no/],
      ["somatic", { polyT: "chr1:1-30" }, /PolyT place applies only to germline/],
      ["somatic", { targets: file, primers: file, assay: "capture" }, /whose assay is amplicon/],
      ["somatic", { primers: file }, /needs a targets file/],
      ["microbiome", { targets: file }, /targets file applies only/],
      ["microbiome", { padding: 0 }, /Padding applies only/],
      ["microbiome", { assay: "genome" }, /cannot be genome/],
    ]
  ) assert.throws(() => settle(type, more), message);
});
