import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { gzipSync } from "node:zlib";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "./input_file.ts";
import { readBytes } from "./read_bytes.ts";
import { UnpackGuard } from "./unpack_guard.ts";

const MB = 1024 * 1024;
const READ = `\n${"ACGTTGCA".repeat(19)}\n+\n${"F".repeat(152)}\n`;

/** Members of about a megabyte each. */
const packed = (text: string, megabytes: number) =>
  Array(megabytes).fill(gzipSync(text.repeat(MB / text.length)));

async function megabytesOf(...members: Uint8Array[]): Promise<number> {
  using dir = tempDir();
  let bytes = 0;
  for await (const { length } of readBytes(inputFile(dir.write("a.gz", Buffer.concat(members))))) {
    bytes += length;
  }
  return Math.round(bytes / MB);
}

Deno.test("refuses a gzip bomb, also behind an honest start", async () => {
  await assert.rejects(megabytesOf(...packed("\n", 1000)), /a\.gz unpacks to the same text/);
  const honest = gzipSync(crypto.getRandomValues(new Uint8Array(65_536)));
  await assert.rejects(megabytesOf(...Array(50).fill(honest), ...packed(`@r${READ}`, 1000)), /gzip bomb/);
});

Deno.test("reads an amplicon of identical reads, and a genome padded with N", async () => {
  const amplicon = Array.from({ length: 3300 }, (_, index) => `@${index}${READ}`).join("");
  assert.equal(await megabytesOf(...Array(40).fill(gzipSync(amplicon))), 39);
  assert.equal(await megabytesOf(gzipSync(">1\n"), ...packed(`${"N".repeat(63)}\n`, 70)), 70);
});

Deno.test("refuses a line or a run of N that is longer than any chromosome", () => {
  const feed = (text: string, packedBytes?: number): void => {
    const guard = new UnpackGuard("a.fa");
    const chunk = Buffer.alloc(MB, text);
    guard.check(Buffer.from(">1\n"), packedBytes);
    for (let fed = 0; fed < 260; fed++) guard.check(chunk, packedBytes);
  };
  assert.throws(() => feed("A"), /a\.fa has a line that is longer than 256 MB/);
  assert.throws(() => feed("NNN\n", 1), /gzip bomb/);
});
