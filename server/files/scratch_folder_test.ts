import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { hostname } from "node:os";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { clearAbandonedScratch, createScratch } from "./scratch_folder.ts";

Deno.test("clearing scratch takes what nobody holds and spares what is in use", async () => {
  using root = tempDir();
  const leave = (host, hoursAgo = 0) => {
    const name = `${host}_${crypto.randomUUID()}`;
    Deno.mkdirSync(`${root.path}/${name}`);
    root.write(`${name}/reads.bam`, "x");
    const time = new Date(Date.now() - hoursAgo * 3600_000);
    Deno.utimeSync(root.write(`${name}.lock`, ""), time, time);
    return name;
  };
  leave(hostname());
  leave("silent.example.org", 25);
  const live = leave("live.example.org", 1);
  root.write("notes.txt", "not ours");
  {
    await using held = await createScratch(root.path);
    await clearAbandonedScratch(root.path);
    assert.ok(existsSync(held.path));
  }
  assert.deepEqual(readdirSync(root.path).sort(), [live, `${live}.lock`, "notes.txt"]);
});

Deno.test("a folder that is being made is never cleared", async () => {
  using root = tempDir();
  let making = true;
  const clearing = (async () => {
    while (making) await clearAbandonedScratch(root.path);
  })();
  for (let n = 0; n < 100; n++) {
    await using held = await createScratch(root.path);
    await Deno.writeTextFile(`${held.path}/file`, "x");
    assert.ok(existsSync(`${held.path}.lock`));
  }
  making = false;
  await clearing;
});
