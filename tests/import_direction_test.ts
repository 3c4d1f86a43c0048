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
  "cli/remote/": ["contract/", "client/"],
  "cli/operator/": ["contract/", "genomics/", "server/"],
  "cli/": ["contract/", "genomics/"],
};
const SETTINGS_FILES = ["package.json", "fresh.config.ts"];
const TEST_CODE = /(_test|_fixtures?)\.tsx?$|\/test_\w+\.ts$/;
const IMPORT = /^(?:import|export)( type)?(?:[^;"]* from)? "([^"]+)"|(\bimport\()\s*"([^"]+)"/gm;

const sources = globSync("{contract,client,genomics,components,islands,server,routes,cli}/**/*.{ts,tsx}", {
  cwd: ROOT,
}).filter((file) => !TEST_CODE.test(file));

const imports = sources.flatMap((file) =>
  [...Deno.readTextFileSync(`${ROOT}/${file}`).matchAll(IMPORT)].map(([, type, eager, lazy, late]) => {
    const name = eager ?? late;
    const local = name.startsWith(".");
    return { file, target: local ? join(dirname(file), name) : name, local, loads: !type && !lazy };
  })
);

function assertNone(offending) {
  assert.deepEqual(imports.filter(offending).map(({ file, target }) => `${file} imports ${target}`), []);
}

Deno.test("imports between folders point one way", () => {
  assert.ok(imports.length > sources.length, "the imports were found");
  assertNone(({ file, target, local }) => {
    const folder = Object.keys(MAY_IMPORT).find((folder) => file.startsWith(folder));
    const allowed = [folder, ...MAY_IMPORT[folder], ...SETTINGS_FILES];
    return local && (TEST_CODE.test(target) || !allowed.some((start) => target.startsWith(start)));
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
