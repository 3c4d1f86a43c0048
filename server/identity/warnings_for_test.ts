import assert from "node:assert/strict";
import { ROLE } from "../../contract/roles.ts";
import { warningsFor } from "./warnings_for.ts";

Deno.test("a guest learns that an identity check warned, and not what it found", () => {
  const warnings = ["Low depth.", "Identity check: The sex is male.", "Identity check: Father is unrelated."];
  assert.deepEqual(warningsFor(ROLE.viewer, warnings), warnings);
  assert.deepEqual(warningsFor(ROLE.guest, warnings), [
    "Low depth.",
    "Identity check: Reading this warning needs the viewer role.",
  ]);
  assert.deepEqual(warningsFor(ROLE.guest, ["Low depth."]), ["Low depth."]);
});
