// The one module that knows where the program lies. In a checkout it is in server/; in the npm package it is
// part of the bundle in dist/.
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";

const IS_BUNDLE = import.meta.url.endsWith(".js");

/** The folder with package.json, docs/ and static/. Once installed, it may not be writable. */
export const PROGRAM_FOLDER = dirname(import.meta.dirname!);

/** The source of each process that Readout runs as. The bundle has them as `dist/<name>.js`. */
export const ENTRY_POINTS = { cli: "cli/main.ts", task: "server/jobs/task_process.ts" };

/**
 * V8 lets a heap grow to several times its live size before it collects, which doubled the memory of an import and
 * saved no time. Only a flag changes that, so `bin/readout` and the tasks in deno.json repeat this one.
 */
export const HEAP_FLAG = "--v8-flags=--heap-growing-percent=30";

/** The program and arguments that start this Readout from any folder. Those of `cli` go after them. */
export function programCommand(entry: keyof typeof ENTRY_POINTS): [program: string, ...args: string[]] {
  return [
    Deno.execPath(),
    "run",
    "--allow-all",
    "--quiet",
    HEAP_FLAG,
    `--config=${join(PROGRAM_FOLDER, "deno.json")}`,
    // The packages are installed by now. Otherwise Deno checks them all again, under a lock, at every lazy import.
    "--node-modules-dir=manual",
    "--no-lock",
    join(PROGRAM_FOLDER, IS_BUNDLE ? `dist/${entry}.js` : ENTRY_POINTS[entry]),
  ];
}

/** The path of a file in an npm package, such as a font. `scripts/bundle/main.ts` must list it. */
export function packageFile(specifier: string): string {
  return IS_BUNDLE
    ? join(PROGRAM_FOLDER, "dist", basename(specifier))
    : createRequire(import.meta.url).resolve(specifier);
}
