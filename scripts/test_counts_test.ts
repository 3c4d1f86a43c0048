import assert from "node:assert/strict";
import { tempDir } from "../tests/support/temp_dir.ts";
import { readCounts, summaryLine } from "./test_counts.ts";

async function summaryOf(source) {
  using dir = tempDir();
  const args = ["test", "--no-check", "--no-config", dir.write("a_test.ts", source)];
  const { stdout, success } = await new Deno.Command(Deno.execPath(), { args }).output();
  return summaryLine([readCounts(new TextDecoder().decode(stdout), success)]);
}

Deno.test("counts what deno test really ran", async () => {
  const source = `
    Deno.test("a", (t) => t.step("step", () => console.log("ok | 99 passed | 0 failed")));
    Deno.test("b", () => {});
    Deno.test("c", () => { throw new Error("no"); });
    Deno.test.ignore("d", () => {});`;
  assert.equal(await summaryOf(source), "2 passed, 1 failed, 1 skipped");
  assert.equal(await summaryOf(`Deno.test("a", () => {});`), "1 passed, 0 failed");
});

Deno.test("counts a run that never reached its summary as a failure", async () => {
  assert.equal(await summaryOf(`import "./absent.ts"; )`), "0 passed, 1 failed");
});
