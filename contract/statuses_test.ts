import assert from "node:assert/strict";
import { isRunning, projectStatus, projectStatusLabel, sampleStatusLabel, STATUS } from "./statuses.ts";

Deno.test("a project is as far as its least advanced sample, leaving out stopped ones unless all are", () => {
  assert.equal(projectStatus([]), STATUS.new);
  assert.equal(projectStatus([STATUS.signedOut, STATUS.calling, STATUS.passed]), STATUS.calling);
  assert.equal(projectStatus([STATUS.wrong, STATUS.passed, STATUS.missingData]), STATUS.passed);
  assert.equal(projectStatus([STATUS.wrong, STATUS.missingData]), STATUS.missingData);
});

Deno.test("every status has a label, and a project is analysing just while a sample runs", () => {
  for (const status of Object.values(STATUS)) {
    assert.notEqual(sampleStatusLabel(status), "");
    assert.equal(projectStatusLabel(status) === "ANALYSING", isRunning(status), `status ${status}`);
  }
});
