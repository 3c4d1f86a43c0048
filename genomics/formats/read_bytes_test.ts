import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { InputError } from "./input_error.ts";
import { inputFile } from "./input_file.ts";
import { detectCompression, readBytes } from "./read_bytes.ts";

const MEMBER = gzipSync("hello\n");

async function read(...parts: Uint8Array[]): Promise<string> {
  using dir = tempDir();
  const chunks = await Array.fromAsync(readBytes(inputFile(dir.write("a.txt", Buffer.concat(parts)))));
  return Buffer.concat(chunks).toString();
}

async function bgzip(text: string): Promise<Uint8Array> {
  using dir = tempDir();
  return (await new Deno.Command("bgzip", { args: ["-c", dir.write("a", text)] }).output()).stdout;
}

Deno.test("tells compression from the bytes, whatever the name", async () => {
  using dir = tempDir();
  assert.equal(await detectCompression(inputFile(dir.write("a.gz", "plain"))), "none");
  assert.equal(await detectCompression(inputFile(dir.write("b.txt", MEMBER))), "gzip");
  assert.equal(await detectCompression(inputFile(dir.write("c.txt", await bgzip("text")))), "bgzip");
});

Deno.test("reads every gzip member, and ignores zero padding after the last", async () => {
  assert.equal(await read(MEMBER, gzipSync(""), MEMBER, new Uint8Array(512)), "hello\nhello\n");
});

Deno.test("refuses gzip cut at any byte inside a member", async () => {
  for (let length = 1; length < MEMBER.length; length++) {
    await assert.rejects(read(MEMBER, MEMBER.subarray(0, length)), /a\.txt is truncated/);
  }
});

Deno.test("refuses bgzip cut at a block boundary", async () => {
  const whole = await bgzip("text");
  assert.equal(await read(whole), "text");
  await assert.rejects(read(whole.subarray(0, -28)), /end marker is missing/);
});

Deno.test("refuses garbage after the last member", async () => {
  await assert.rejects(read(MEMBER, Buffer.from("<html>Not found</html>")), /is damaged/);
});

Deno.test("refuses a run of zeros between members, rather than stop at it", async () => {
  for (const gap of [1, 100, 1_000_000]) {
    await assert.rejects(read(MEMBER, new Uint8Array(gap), MEMBER), /is damaged/);
  }
});

Deno.test("a changed byte never changes the content in silence", async () => {
  const text = "chr1\t100\tA\tG\n".repeat(50);
  const packed = gzipSync(text);
  const offset = fc.integer({ min: 2, max: packed.length - 1 });
  await fc.assert(
    fc.asyncProperty(offset, fc.integer({ min: 1, max: 255 }), async (at, mask) => {
      const result = await read(packed.map((byte, index) => index === at ? byte ^ mask : byte)).catch((e) =>
        e
      );
      assert.ok(result === text || result instanceof InputError);
    }),
    { seed: 1, numRuns: 100 },
  );
});

Deno.test("names other compression, a missing file and a folder", async () => {
  using dir = tempDir();
  await assert.rejects(read(Buffer.from("BZh91AY")), /is a bzip2 file/);
  await assert.rejects(
    detectCompression({ path: `${dir.path}/key`, name: "S1.vcf" }),
    /S1\.vcf does not exist/,
  );
  await assert.rejects(detectCompression({ path: dir.path, name: "run" }), /run is a folder/);
});
