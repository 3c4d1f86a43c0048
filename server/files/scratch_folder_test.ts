import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { clearAbandonedScratch, createScratch } from "./scratch_folder.ts";

Deno.test("clearing scratch takes what nobody holds and spares what is in use", async () => {
  using root = tempDir();
  Deno.mkdirSync(`${root.path}/left`);
  root.write("left/reads.bam", "x");
  root.write("left.lock", "");
  {
    await using held = await createScratch(root.path);
    await clearAbandonedScratch(root.path);
    assert.deepEqual([existsSync(held.path), existsSync(`${root.path}/left`)], [true, false]);
  }
  assert.deepEqual(readdirSync(root.path), []);
});
