import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readJsonBody } from "./read_body.ts";

const read = (body, maxBytes = 2 ** 20) =>
  readJsonBody(new Request("http://localhost/", { method: "POST", body }), maxBytes);

Deno.test("reads any object as JSON.parse does, whatever its strings hold", async () => {
  const tricky = fc.string({ unit: fc.constantFrom(...'[{\\",č'), maxLength: 80, size: "max" });
  const bodies = fc.dictionary(tricky, fc.oneof(tricky, fc.jsonValue({ maxDepth: 5 }))).map(JSON.stringify);
  await fc.assert(
    fc.asyncProperty(bodies, async (text) => assert.deepEqual(await read(text), JSON.parse(text))),
    { seed: 1 },
  );
  assert.deepEqual(await read(undefined), {});
});

Deno.test("says what is wrong with a body", async () => {
  await assert.rejects(read("{"), { status: 400, message: /not valid JSON/ });
  await assert.rejects(read("[]"), { status: 400, message: /must be a JSON object/ });
  await assert.rejects(read(" ".repeat(2 ** 20 + 1)), { status: 413, message: /limit of 1 MB/ });
  const broken = new ReadableStream({ pull: (stream) => stream.error(new Error("reset")) });
  await assert.rejects(read(broken), { status: 400, message: /did not arrive whole/ });
});

Deno.test("refuses a name in another encoding instead of garbling it", async () => {
  const latin = Uint8Array.from('{"surname":"Novák"}', (letter) => letter.charCodeAt(0));
  await assert.rejects(read(latin), { status: 400, message: /not in UTF-8/ });
});
