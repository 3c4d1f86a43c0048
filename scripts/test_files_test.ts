import assert from "node:assert/strict";
import { sourceFiles, testFiles } from "./test_files.ts";

const SLOW = "tests/restart_test.ts";

Deno.test("a slow file runs with --all, or when a path names it or its folder", () => {
  assert.ok(!testFiles([], { all: false }).includes(SLOW));
  assert.ok(testFiles([], { all: true }).includes(SLOW));
  assert.ok(testFiles(["./tests/"], { all: false }).includes(SLOW));
  assert.deepEqual(testFiles([SLOW, `./${SLOW}`], { all: false }), [SLOW]);
});

Deno.test("a path without tests is an error, not a pass", () => {
  assert.throws(() => testFiles(["tests/restart"], { all: false }), /no test file at tests\/restart/);
});

Deno.test("tests are not type-checked", () => {
  const files = sourceFiles();
  assert.ok(files.includes("cli/main.ts") && !files.includes(SLOW));
});
