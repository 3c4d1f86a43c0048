import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { dataTest, publicData } from "../../../tests/support/public_data.ts";
import { tempDir } from "../../../tests/support/temp_dir.ts";
import { InputError } from "../input_error.ts";
import { inputFile } from "../input_file.ts";
import { checkFastq, checkLane } from "./check_fastq.ts";
import { FastqScanner } from "./fastq_scanner.ts";

const gzip = (text: string) => new Uint8Array(gzipSync(text));
const fastq = (names: string[]) => names.map((name) => `@${name}\nACGT\n+\nII#I\n`).join("");
const numbered = (count: number, suffix = "") =>
  fastq(Array.from({ length: count }, (_, i) => `r${i}${suffix}`));

async function lane(r1: string | Uint8Array, r2?: string | Uint8Array) {
  using dir = tempDir();
  return await checkLane({
    r1: inputFile(dir.write("S_R1.fastq", r1)),
    r2: r2 === undefined ? undefined : inputFile(dir.write("S_R2.fastq", r2)),
  });
}

dataTest("counts every valid file of the format's test suite and refuses every invalid one", async () => {
  const index = Deno.readTextFileSync(publicData("formats/fastq/INDEX.tsv")).trim().split("\n").slice(1);
  for (const [path, verdict, reads, bases, goodReads] of index.map((row) => row.split("\t"))) {
    const file = inputFile(publicData(`formats/fastq/${path}`));
    if (verdict === "valid") {
      const facts = await checkFastq(file);
      assert.deepEqual([facts.reads, facts.bases], [Number(reads), Number(bases)], path);
      assert.equal(
        facts.qualityOffset,
        /(illumina|solexa)(_faked|_example)?\.fastq/.test(path) ? 64 : 33,
        path,
      );
      continue;
    }
    await assert.rejects(checkFastq(file), (error: Error) => {
      const line = Number(/, line (\d+): /.exec(error.message)?.[1]);
      assert.ok(error instanceof InputError && error.message.startsWith(file.name), error.message);
      assert.ok(line > Number(goodReads) * 4 && line <= Number(goodReads) * 4 + 6, error.message);
      if (path.includes("trunc")) assert.match(error.message, /truncated/);
      return true;
    });
  }
});

dataTest("refuses wrapped lines and old qualities for analysis, by name", async () => {
  const check = (name: string) => checkLane({ r1: inputFile(publicData(`formats/fastq/valid/${name}`)) });
  await assert.rejects(check("tricky.fastq"), /tricky.fastq, line 13: .* four lines/);
  await assert.rejects(check("solexa_example.fastq"), /solexa_example.fastq .*offset 64/);
});

Deno.test("pairs mates whose names differ only in the comment or in /1 and /2", async () => {
  const facts = await lane(numbered(30_000, "/1 a long comment"), gzip(numbered(30_000, "/2")));
  assert.deepEqual(facts, { reads: 30_000, bases: 240_000, paired: true });
});

Deno.test("refuses mates that differ in count or names", async () => {
  await assert.rejects(lane(numbered(50_000), numbered(1200)), /S_R2.fastq ends after 1,200 .* has 50,000/);
  await assert.rejects(lane(numbered(2), numbered(3)), /S_R1.fastq ends after 2 /);
  await assert.rejects(
    lane(numbered(30_000) + fastq(["a"]), numbered(30_000) + fastq(["b"]).trimEnd()),
    /S_R2.fastq, line 120001: the read is named b but its mate in S_R1.fastq is a/,
  );
});

Deno.test("refuses an empty file and a cut gzip file", async () => {
  await assert.rejects(lane(""), /S_R1.fastq holds no reads/);
  await assert.rejects(
    lane(numbered(999), gzip(numbered(999)).subarray(0, 500)),
    /S_R2.fastq is truncated/,
  );
});

Deno.test("gives the same counts wherever the chunks break, and notices any cut inside a read", () => {
  const reads = fc.array(fc.stringMatching(/^[ACGTN]{1,30}$/), { minLength: 1 });
  fc.assert(
    fc.property(reads, fc.constantFrom("\n", "\r\n"), fc.integer({ min: 1, max: 40 }), (all, end, size) => {
      const records = all.map((bases) => ["@r 1", bases, "+", "@".repeat(bases.length)].join(end));
      const bytes = new TextEncoder().encode(records.join(end));
      const scan = (length: number) => {
        const scanner = new FastqScanner("f");
        for (let i = 0; i < length; i += size) scanner.push(bytes.subarray(i, Math.min(length, i + size)));
        return scanner.finish();
      };
      const { reads, bases } = scan(bytes.length);
      assert.deepEqual([reads, bases], [all.length, all.join("").length]);
      assert.throws(() => scan(bytes.length - 1 - size % (records.at(-1)!.length - 1)), InputError);
    }),
    { seed: 1 },
  );
});

Deno.test("refuses one file given as both mates", async () => {
  for (const suffix of [" 1:N:0:ACGT", " 2:N:0:1", "/1"]) {
    await assert.rejects(lane(numbered(2, suffix), gzip(numbered(2, suffix))), /the same read of each pair/);
  }
});

Deno.test("refuses interleaved mates, in either way of numbering them", async () => {
  for (const names of [["a/1", "a/2"], ["a 1:N:0:1", "a 2:N:0:1"]]) {
    await assert.rejects(lane(fastq(names)), /both reads of each pair/);
  }
});
