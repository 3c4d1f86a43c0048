import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { dirname, join } from "node:path";

const ROOT = `${import.meta.dirname}/..`;

/** The folders that each folder's source may import, besides itself. The first match holds. */
const MAY_IMPORT = {
  "contract/": [],
  "client/": ["contract/"],
  "genomics/": ["contract/"],
  "components/": ["contract/"],
  "islands/": ["contract/", "client/", "components/"],
  "server/web/": ["contract/", "genomics/", "server/", "routes/", "components/"],
  "server/": ["contract/", "genomics/"],
  "routes/": ["contract/", "server/", "components/", "islands/"],
  "cli/options/": [],
  "cli/remote/": ["contract/", "client/", "cli/options/"],
  "cli/operator/": ["contract/", "genomics/", "server/", "cli/options/"],
  "cli/offline/": ["contract/", "genomics/", "cli/options/"],
  "cli/": [],
};
const SETTINGS_FILES = ["package.json", "fresh.config.ts"];
const IMPORT = /^(?:import|export)( type)?(?:[^;"]* from)? "([^"]+)"|(\bimport\()\s*"([^"]+)"/gm;

/** The product is all that its entry points reach. That leaves out tests and their helpers. */
const sources = new Set(
  globSync(["cli/main.ts", "server/jobs/task_process.ts", "{routes,islands}/**/*.{ts,tsx}"], { cwd: ROOT })
    .filter((file) => !/_test\.tsx?$/.test(file)),
);
const imports = [];
for (const file of sources) {
  for (const [, type, eager, lazy, late] of Deno.readTextFileSync(`${ROOT}/${file}`).matchAll(IMPORT)) {
    const name = eager ?? late;
    const local = name.startsWith(".");
    const target = local ? join(dirname(file), name) : name;
    imports.push({ file, target, local, loads: !type && !lazy });
    if (local && folderOf(target)) sources.add(target);
  }
}

function folderOf(file) {
  return Object.keys(MAY_IMPORT).find((folder) => file.startsWith(folder));
}

function assertNone(offending) {
  assert.deepEqual(imports.filter(offending).map(({ file, target }) => `${file} imports ${target}`), []);
}

Deno.test("imports between folders point one way", () => {
  assert.ok(sources.has("genomics/pipeline/analyse_sample.ts"), "the imports were found");
  assertNone(({ file, target, local }) => {
    const folder = folderOf(file);
    const allowed = [folder, ...MAY_IMPORT[folder], ...SETTINGS_FILES];
    return local && !allowed.some((start) => target.startsWith(start));
  });
});

Deno.test("the contract needs only zod, and genomics no database or HTTP library", () => {
  assertNone(({ file, target, local }) => file.startsWith("contract/") && !local && target !== "zod");
  assertNone(({ file, target }) =>
    file.startsWith("genomics/") && /^(kysely|pg|hono|@hono|@electric)/.test(target)
  );
});

Deno.test("SQL stays out of pages and handlers", () => {
  assertNone(({ file, target }) => /^routes\/|^server\/.*api\.ts$/.test(file) && target.startsWith("kysely"));
});

Deno.test("the command line's help loads no server and no library but its parser", () => {
  const loaded = new Set(["cli/main.ts"]);
  for (const file of loaded) {
    for (const { target } of imports.filter((one) => one.file === file && one.loads)) loaded.add(target);
  }
  assertNone(({ file, target, local, loads }) =>
    loads && loaded.has(file) && (local ? target.startsWith("server/") : !/^(node:|commander$)/.test(target))
  );
});
