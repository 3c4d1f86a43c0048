import assert from "node:assert/strict";
import { tempDir } from "../tests/support/temp_dir.ts";
import { makeDataFolder } from "./data_folder.ts";

Deno.test("a new data folder is closed to others, also if a reference came first; one in use is left", async () => {
  using dir = tempDir();
  const modeWith = async (name, ...entries) => {
    const path = `${dir.path}/${name}`;
    for (const entry of entries) Deno.mkdirSync(`${path}/${entry}`, { recursive: true });
    if (entries.length > 0) Deno.chmodSync(path, 0o755);
    await makeDataFolder(path);
    return Deno.statSync(path).mode & 0o777;
  };
  assert.equal(await modeWith("new"), 0o700);
  assert.equal(await modeWith("built", "references"), 0o750);
  assert.equal(await modeWith("used", "references", "files"), 0o755);
});
