import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readBody } from "./read_body.ts";

const read = (body, maxBytes = 2 ** 20) =>
  readBody(new Request("http://localhost/", { method: "POST", body }), maxBytes);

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

Deno.test("reads a form of either kind, and JSON that is labelled as one", async () => {
  const send = (body, headers) =>
    readBody(new Request("http://127.0.0.1/", { method: "POST", body, headers }), 2 ** 20);
  const fields = { id_var: "7", description_a: 'Žluťoučký & 5 % = a"b' };
  const multipart = new FormData();
  for (const [name, value] of Object.entries(fields)) multipart.set(name, value);
  const labelled = { "Content-Type": "application/x-www-form-urlencoded" };
  assert.deepEqual(await send(multipart), fields);
  assert.deepEqual(await send(new URLSearchParams(fields)), fields);
  assert.deepEqual(await send(JSON.stringify(fields), labelled), fields);
  await assert.rejects(send("surname=Nov%E1k", labelled), { status: 400, message: /UTF-8/ });
  await assert.rejects(send("id=1&id=2", labelled), { status: 400, message: /repeats a field/ });
});
