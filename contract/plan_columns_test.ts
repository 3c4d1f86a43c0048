import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { peekColumns } from "./peek_columns.ts";
import { findColumns, planColumns } from "./plan_columns.ts";
import { planRun } from "./plan_run.ts";

function vcf(columns: string[], contigs = 1): string {
  const lines = Array.from(
    { length: contigs },
    (_, n) => `##contig=<ID=${n},md5=${Math.sin(n)}${Math.cos(n)}>\n`,
  );
  return `##fileformat=VCFv4.2\n${lines.join("")}#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\t` +
    `${columns.join("\t")}\n${"1\t1\t.\tA\tC\t.\t.\t.\tGT\n".repeat(100)}`;
}

function bgzip(bytes: Uint8Array): Uint8Array {
  const blocks: number[][] = [];
  for (let at = 0; at < bytes.length; at += 60_000) {
    const body = gzipSync(bytes.subarray(at, at + 60_000)).subarray(10);
    const size = body.length + 17;
    blocks.push([31, 139, 8, 4, 0, 0, 0, 0, 0, 255, 6, 0, 66, 67, 2, 0, size % 256, size >> 8, ...body]);
  }
  return new Uint8Array(blocks.flat());
}

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
const peek = (bytes: Uint8Array): Promise<string[]> =>
  peekColumns((count) => Promise.resolve(bytes.subarray(0, count)));

Deno.test("finds the columns after a short or a long header, however the file is saved", async () => {
  for (const contigs of [1, 8000]) {
    const text = vcf(["Dítě", "B"], contigs);
    const bytes = encode(text);
    const windows = encode(`\ufeff${text.replaceAll("\n", "\t\r\n")}`);
    for (const saved of [bytes, windows, gzipSync(bytes), bgzip(bytes)]) {
      assert.deepEqual(await peek(saved), ["Dítě", "B"]);
    }
  }
});

Deno.test("finds no columns in what is not a VCF", async () => {
  for (const bytes of [encode(""), encode("@read\nACGT\n"), new Uint8Array([31, 139, 8, 4, 1])]) {
    assert.deepEqual(await peek(bytes), []);
  }
});

Deno.test("puts the file's name in front where two chosen files would make one sample", async () => {
  const files = Object.entries({
    "a.vcf": ["TUMOR", "NORMAL"],
    "b.vcf": ["NORMAL", "TUMOR"],
    "c.vcf": ["S1", "S2"],
    "child.vcf": ["child", "mother"],
    "d.vcf": ["x/y", "x_y"],
    "one.vcf": ["TUMOR"],
    "S1.fastq": [],
  }).map(([path, columns]) => ({ path, bytes: encode(vcf(columns)) }));
  const found = await findColumns(files, ({ bytes }) => Promise.resolve(bytes));
  const samples = planColumns(planRun(files, []).samples, found);
  assert.deepEqual(samples.map(({ name, joint }) => joint?.sampleNames.join() ?? name), [
    "a_TUMOR,a_NORMAL",
    "b_NORMAL,b_TUMOR",
    "c_S1,c_S2",
    "child,mother",
    "d",
    "one",
    "S1",
  ]);
  assert.match(samples[4].conflict!, /a second sample named x_y/);
});
