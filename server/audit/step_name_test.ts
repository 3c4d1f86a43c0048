import assert from "node:assert/strict";
import { RUNNING_STEPS } from "../../contract/statuses.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { stepCode, stepName } from "./step_name.ts";

Deno.test("names a failed step in the words of its kind of analysis", () => {
  const names = (type: number): string[] =>
    [...RUNNING_STEPS.keys()].map((at) => stepName(stepCode(at, type)));
  assert.deepEqual(names(ANALYSIS_TYPE.somatic), ["Starting", "Aligning", "Calling", "Annotating"]);
  assert.deepEqual(names(ANALYSIS_TYPE.microbiome), [
    "Starting",
    "Preparing reads",
    "Denoising",
    "Classifying",
  ]);
});
