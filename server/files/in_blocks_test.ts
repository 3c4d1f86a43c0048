import assert from "node:assert/strict";
import * as fc from "fast-check";
import { inBlocks } from "./in_blocks.ts";

Deno.test("any chunks come out as the same bytes in equal blocks, none changed while it is taken", async () => {
  const chunks = fc.array(fc.uint8Array({ maxLength: 40 }));
  const property = fc.asyncProperty(chunks, fc.integer({ min: 1, max: 30 }), async (chunks, size) => {
    const blocks = [];
    await inBlocks(ReadableStream.from(chunks), size, async (block) => {
      for (let turn = 0; turn < 50; turn++) await undefined;
      blocks.push([...block]);
    });
    assert.deepEqual(blocks.flat(), chunks.flatMap((chunk) => [...chunk]));
    assert.ok(blocks.slice(0, -1).every(({ length }) => length === size));
  });
  await fc.assert(property, { seed: 1 });
});

Deno.test("a block that cannot be taken ends it, whichever it is", async () => {
  for (const failing of [0, 1, 2]) {
    let taken = 0;
    const take = () => taken++ === failing ? Promise.reject(new Error("full")) : Promise.resolve();
    await assert.rejects(inBlocks(ReadableStream.from([new Uint8Array(5)]), 2, take), /full/);
    assert.equal(taken, failing + 1);
  }
});
