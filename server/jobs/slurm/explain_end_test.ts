import assert from "node:assert/strict";
import { explainEnd, explainSilence } from "./explain_end.ts";

const LIMITS = { memoryGb: 8, timeLimitMinutes: 120 };
const cancelled = (why) =>
  `slurmstepd-n1: error: *** JOB 7 ON n1 CANCELLED AT 2026-01-05T10:00:00${why} ***\n`;

Deno.test("the end of a job that the controller has forgotten is read from its output", () => {
  for (
    const [output, name, words] of [
      [cancelled(" DUE TO TIME LIMIT"), "OverTime", /2 h/],
      [cancelled(" DUE TO NODE FAILURE, SEE SLURMCTLD LOG FOR DETAILS"), "PassingFault", /node failed/],
      [cancelled(" DUE TO PREEMPTION"), "PassingFault", /another job/],
      [cancelled(""), "TaskFailure", /from outside/],
      [`error: Exceeded job memory limit\n${cancelled("")}`, "TaskFailure", /8 GB/],
      ["error: Detected 1 oom-kill event(s) in StepId=7.batch.", "TaskFailure", /8 GB/],
    ]
  ) {
    const error = explainEnd(undefined, output, LIMITS);
    assert.equal(error.name, name, output);
    assert.match(error.message, words);
  }
});

Deno.test("a job that ends by itself without an outcome is tried again, with its last words", () => {
  const output = "job.sh: 3: exec: /opt/readout/deno: not found\n";
  assert.equal(explainEnd("FAILED", output, LIMITS), undefined);
  const error = explainSilence({ id: "7", state: "FAILED" }, output);
  assert.equal(error.name, "PassingFault");
  assert.match(error.message, /deno: not found.*nodes must see Readout/);
});
