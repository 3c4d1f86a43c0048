import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { ACTION_WORDS } from "./action_words.ts";

const ROOT = `${import.meta.dirname}/../..`;

/** The actions in a call that records an event, and those that a file passes on as a `kind.${string}`. */
function actionsIn(source) {
  const calls = source.match(/await record\w*(Event|Logs|Visit)\([^;]*;/g) ?? [];
  const direct = calls.flatMap((call) => call.match(/"[a-z_]+\.[a-z_]+"|`[a-z_]+\.[^`]+`/g) ?? []);
  const kinds = [...source.matchAll(/action: `([a-z_]+)\.\$\{string\}`/g)].map(([, kind]) => kind);
  const passed = kinds.flatMap((kind) => source.match(new RegExp(`"${kind}\\.[a-z_]+"`, "g")) ?? []);
  const chosen = (source.match(/const action = [^;]*;/g) ?? []).flatMap((line) =>
    line.match(/"[a-z_]+\.[a-z_]+"/g) ?? []
  );
  return [...direct, ...passed, ...chosen].map((quoted) => quoted.slice(1, -1));
}

/** A hole in a template stands for the words written in it, or else for any. */
function patternsOf(action) {
  const [, before, hole] = /^(.*?)\$\{(.*)\}$/.exec(action) ?? [];
  if (!hole) return [action];
  return hole.match(/(?<=")\w+(?=")/g)?.map((word) => before + word) ?? [`${before}.+`];
}

const patterns = globSync("{server,routes,cli}/**/*.{ts,tsx}", { cwd: ROOT })
  .filter((file) => !file.includes("_test."))
  .flatMap((file) => actionsIn(Deno.readTextFileSync(`${ROOT}/${file}`)))
  .flatMap(patternsOf).map((pattern) => new RegExp(`^${pattern}$`));
const worded = Object.keys(ACTION_WORDS);

Deno.test("every action in the code has words in action_words.ts", () => {
  assert.deepEqual(patterns.filter((pattern) => !worded.some((action) => pattern.test(action))), []);
});

Deno.test("there are no words for an action that the code never records", () => {
  assert.deepEqual(worded.filter((action) => !patterns.some((pattern) => pattern.test(action))), []);
});
