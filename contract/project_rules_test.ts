import assert from "node:assert/strict";
import { projectRefusal } from "./project_rules.ts";
import { ROLE } from "./roles.ts";
import { STATUS } from "./statuses.ts";

const allows = (action, level, statuses, everSignedOut = false) =>
  !projectRefusal(action, { statusCounts: statuses.map((status) => ({ status })), everSignedOut }, level);
const allowedFrom = (action, level) =>
  Object.values(STATUS).filter((status) => allows(action, level, [status]));

Deno.test("an analyst removes a project below status 3, and an owner also one with results", () => {
  assert.deepEqual(allowedFrom("remove", ROLE.analyst), [-5, 0, 1, 2]);
  assert.deepEqual(allowedFrom("removeWithResults", ROLE.analyst), []);
  assert.deepEqual(allowedFrom("removeWithResults", ROLE.owner), [-5, 0, 1, 2, 10, 11, 12, 21]);
  assert.ok(allows("remove", ROLE.analyst, []));
});

Deno.test("one sample that is analysed, running or was ever signed out holds its project", () => {
  assert.ok(!allows("remove", ROLE.owner, [STATUS.uploaded, STATUS.passed]));
  assert.ok(!allows("removeWithResults", ROLE.owner, [STATUS.uploaded, STATUS.calling]));
  assert.ok(!allows("removeWithResults", ROLE.owner, [STATUS.wrong], true));
});

Deno.test("only an owner reanalyses, and only above status 6", () => {
  assert.deepEqual(
    allowedFrom("reanalyse", ROLE.owner),
    Object.values(STATUS).filter((status) => status > 6),
  );
  assert.deepEqual(allowedFrom("reanalyse", ROLE.analyst), []);
});
