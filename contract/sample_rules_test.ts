import assert from "node:assert/strict";
import { ROLE } from "./roles.ts";
import { kindRefusal, refusal, SAMPLE_RULES } from "./sample_rules.ts";
import { isRunning, passedStatus, projectStatusLabel, sampleStatusLabel, STATUS } from "./statuses.ts";
import { ANALYSIS_TYPE } from "./workflows.ts";

const ACTIONS = Object.keys(SAMPLE_RULES);
const STATUSES = Object.values(STATUS);

const allowedFrom = (action, level = ROLE.owner) =>
  STATUSES.filter((status) => !refusal(action, status, level));

Deno.test("a guest may do nothing to a sample, and a viewer may only read", () => {
  assert.deepEqual(ACTIONS.filter((action) => allowedFrom(action, ROLE.guest).length > 0), []);
  for (
    const action of ["changeInputs", "run", "passQc", "classify", "preselect", "signOut", "resetSignOut"]
  ) {
    assert.deepEqual(allowedFrom(action, ROLE.viewer), [], action);
    assert.deepEqual(allowedFrom(action, ROLE.analyst), allowedFrom(action), action);
  }
  assert.deepEqual(allowedFrom("readResults", ROLE.viewer), [10, 11, 12, 15, 21]);
});

Deno.test("QC comes before sign-out, and a sign-out holds until it is reset", () => {
  assert.deepEqual(["passQc", "signOut", "resetSignOut"].map((action) => allowedFrom(action)), [[10, 11], [
    12,
  ], [15]]);
  assert.match(refusal("signOut", STATUS.signedOut, ROLE.owner).message, /first reset sign out/);
});

Deno.test("a running sample can neither be started again nor have its files changed", () => {
  assert.deepEqual([...allowedFrom("run"), ...allowedFrom("changeInputs")].filter(isRunning), []);
});

Deno.test("a low role is given as the reason before the status is", () => {
  assert.deepEqual(refusal("signOut", STATUS.new, ROLE.viewer), {
    cause: "role",
    message: "This needs the analyst role in this workspace.",
  });
});

Deno.test("a microbiome sample ends as PASSED, from where it is read, printed, run again or removed", () => {
  const status = passedStatus(ANALYSIS_TYPE.microbiome);
  assert.deepEqual([status, sampleStatusLabel(status), projectStatusLabel(status)], [21, "PASSED", "PASSED"]);
  assert.deepEqual(
    ACTIONS.filter((action) =>
      !kindRefusal(action, ANALYSIS_TYPE.microbiome) && !refusal(action, status, ROLE.owner)
    ),
    ["manageFiles", "removeWithResults", "reanalyse", "readMicrobiome", "printMicrobiome", "rejectQc"],
  );
});
