import assert from "node:assert/strict";
import { bodyChunks } from "./upload_body.ts";

Deno.test("a body is read whole, be it a byte stream or not, and no further than the upload's end", async () => {
  const bodies = [
    () => new Blob(["abc"]).stream(),
    () => ReadableStream.from([new Uint8Array([97]), new Uint8Array([98, 99])]),
  ];
  for (const body of bodies) {
    const read = async (most) => {
      const chunks = bodyChunks({ body: body(), headers: new Headers() }, most, new AbortController().signal);
      return (await Array.fromAsync(chunks, (chunk) => new TextDecoder().decode(chunk))).join("");
    };
    assert.equal(await read(3), "abc");
    await assert.rejects(read(2), { status: 413 });
  }
});
