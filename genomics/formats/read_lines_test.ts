import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { gzipSync } from "node:zlib";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "./input_file.ts";
import { type LineBatch, MAX_LINE_CHARS, readLines } from "./read_lines.ts";

async function batches(content: string | Uint8Array): Promise<LineBatch[]> {
  using dir = tempDir();
  return await Array.fromAsync(readLines(inputFile(dir.write("a.txt", content))));
}

async function lines(content: string | Uint8Array): Promise<string[]> {
  return (await batches(content)).flatMap((batch) => batch.lines);
}

Deno.test("gives the same lines whatever the line ends, BOM and encoding", async () => {
  const expected = ["gene\tčíslo", "", "≥ 5"];
  for (const end of ["\n", "\r\n", "\r"]) {
    for (const bom of ["", "\ufeff"]) {
      const text = bom + expected.join(end) + end;
      const utf16 = Buffer.from(text, "utf16le");
      for (const content of [text, utf16, Buffer.from(utf16).swap16(), gzipSync(utf16)]) {
        assert.deepEqual(await lines(content), expected);
      }
    }
  }
});

Deno.test("reads Windows-1250, but takes one stray byte in UTF-8 for no more than that", async () => {
  assert.deepEqual(await lines(Buffer.from("Dvo\xf8\xe1k\n", "latin1")), ["Dvořák"]);
  assert.deepEqual(await lines(Buffer.from([0xb5, ...Buffer.from("\nDvořák\n")])), ["\ufffd", "Dvořák"]);
});

Deno.test("keeps characters and line numbers whole across chunks", async () => {
  const expected = Array.from({ length: 100_000 }, (_, index) => `${index + 1}≥ř`);
  const read = await batches(`${expected.join("\r\n")}\r\n`);
  assert.ok(read.length > 1);
  assert.deepEqual(read.flatMap((batch) => batch.lines), expected);
  for (const { lines, firstLine } of read) assert.equal(parseInt(lines[0]), firstLine);
});

Deno.test("marks a last line that has no line end", async () => {
  assert.deepEqual((await batches("a\nb")).at(-1), { lines: ["b"], firstLine: 2, unterminated: true });
  assert.deepEqual(await batches("a\n"), [{ lines: ["a"], firstLine: 1 }]);
  assert.deepEqual(await batches(""), []);
});

Deno.test("refuses an endless line, naming it", async () => {
  const content = Buffer.alloc(MAX_LINE_CHARS + 1024 * 1024, "A").fill("a\n", 0, 2);
  await assert.rejects(lines(content), /a\.txt, line 2: .* 64 MB/);
});
