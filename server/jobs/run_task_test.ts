import assert from "node:assert/strict";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { runTask, TaskFailure } from "./run_task.ts";

Deno.test("a task's refusal arrives with its message", async () => {
  using dir = tempDir();
  const files = [{ path: dir.write("a", "@read\nAC"), name: "cut.fastq" }];
  await assert.rejects(
    runTask("check_input", { files, isVcf: false }),
    (error) => error instanceof TaskFailure && error.message.startsWith("cut.fastq"),
  );
});

Deno.test("a task ends when its listener fails, and that error is the one thrown", async () => {
  using dir = tempDir();
  const onEvent = () => Promise.reject(new Error("The disk is full."));
  const input = { referenceDir: `${dir.path}/reference`, out: dir.path };
  await assert.rejects(runTask("demo", input, { onEvent }), { name: "Error", message: "The disk is full." });
});
