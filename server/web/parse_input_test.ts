import assert from "node:assert/strict";
import { API } from "../../contract/api/api.ts";
import { parseInput } from "./parse_input.ts";

const { input } = API["PATCH /examination"];

Deno.test("names a refused field as the caller wrote it", () => {
  assert.throws(
    () => parseInput(input, { id_examination: "x" }),
    /id_examination is missing or of the wrong/,
  );
  assert.throws(() => parseInput(input, { id_examination: 99999999999 }), /id_examination is not valid/);
});

Deno.test("refuses an object that cannot be read as text", () => {
  for (const statim of [{ toString: 1 }, [{ to_string: null }]]) {
    assert.throws(() => parseInput(input, { id_examination: 1, statim }), { status: 400 });
  }
});
