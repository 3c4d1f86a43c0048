import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import metadata from "../package.json" with { type: "json" };
import { tempDir } from "../tests/support/temp_dir.ts";
import { HEAP_FLAG, PROGRAM_FOLDER, programCommand } from "./program.ts";

Deno.test("the program starts in a folder with another project's settings", () => {
  using dir = tempDir();
  dir.write("deno.json", "{ not JSON");
  const [program, ...args] = programCommand("cli");
  const version = execFileSync(program, [...args, "--version"], { cwd: dir.path, encoding: "utf8" });
  assert.equal(version.trim(), metadata.version);
});

Deno.test("no other module relies on where its source lies, which the npm package's bundle changes", () => {
  const relying = globSync("{cli,client,components,contract,genomics,islands,routes,server}/**/*.{ts,tsx}", {
    cwd: PROGRAM_FOLDER,
  }).filter((file) =>
    !/_test\.tsx?$/.test(file) &&
    /import\.meta|Deno\.mainModule|Deno\.execPath/.test(readFileSync(join(PROGRAM_FOLDER, file), "utf8"))
  );
  assert.deepEqual(relying, ["server/program.ts"]);
});

Deno.test("every way to start Readout bounds the growth of its heap alike", () => {
  const read = (path) => Deno.readTextFileSync(`${PROGRAM_FOLDER}/${path}`);
  const { tasks } = JSON.parse(read("deno.json"));
  for (const command of [tasks.start, tasks.cli, read("bin/readout"), programCommand("task").join(" ")]) {
    assert.ok(command.split(/\s+/).includes(HEAP_FLAG), command);
  }
});
