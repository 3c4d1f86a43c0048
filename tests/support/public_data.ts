import { existsSync } from "node:fs";
import { resolve } from "node:path";

const ROOT = resolve(Deno.env.get("READOUT_TEST_DATA") ?? `${import.meta.dirname}/../../../shared/data`);

/** The path of a file in the folder of public test data. */
export function publicData(path: string): string {
  return `${ROOT}/${path}`;
}

/** A test that reads public data. Without the data it is skipped, or fails under `CI=true`. */
export function dataTest(name: string, fn: (t: Deno.TestContext) => void | Promise<void>): void {
  if (existsSync(ROOT)) return Deno.test(name, fn);
  const reason = `no public test data at ${ROOT}; set READOUT_TEST_DATA`;
  if (Deno.env.get("CI") !== "true") return Deno.test.ignore(`${name} (skipped: ${reason})`, fn);
  Deno.test(name, () => {
    throw new Error(reason);
  });
}
