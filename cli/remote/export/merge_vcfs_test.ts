import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { text } from "node:stream/consumers";
import { mergeVcfs } from "./merge_vcfs.ts";

/** In chunks that break inside lines. */
async function* vcf(sample: string, records: string[]): AsyncGenerator<Uint8Array> {
  const contigs = new Set(records.map((record) => `##contig=<ID=${record.split(" ")[0]}>`));
  const lines = [
    "##fileformat=VCFv4.3",
    ...contigs,
    `#CHROM POS ID REF ALT QUAL FILTER INFO FORMAT ${sample}`,
  ];
  const bytes = Buffer.from(`${[...lines, ...records].join("\n").replaceAll(" ", "\t")}\n`);
  for (let at = 0; at < bytes.length; at += 7) yield bytes.subarray(at, at + 7);
}

Deno.test("joins samples in their reference's order, and lets no call take another's FILTER or QUAL", async () => {
  const merged = await text(mergeVcfs([
    vcf("Dvořák", ["M 9 . A C 5 PASS . GT 1", "1 5 . A C 50 PASS . GT:DP 0/1:9", "1 8 . A T 7 low . GT 0/1"]),
    vcf("B", ["1 5 . A G . . . ZYG unknown", "1 5 . A C 60 PASS . GT:GQ 1/1:3", "1 8 . A T 7 PASS . GT 0/1"]),
    vcf("None", []),
  ]));
  assert.deepEqual(merged.replaceAll("\t", " ").split("\n").filter((line) => !/^##(?!contig)/.test(line)), [
    "##contig=<ID=M>",
    "##contig=<ID=1>",
    "#CHROM POS ID REF ALT QUAL FILTER INFO FORMAT Dvořák B None",
    "M 9 . A C 5 PASS . GT:VQ 1:5 ./. ./.",
    "1 5 . A C . PASS . GT:DP:VQ:GQ 0/1:9:50:. 1/1:.:60:3 ./.",
    "1 5 . A G . . . GT:ZYG:VQ ./. ./1:unknown:. ./.",
    "1 8 . A T 7 low . GT:VQ 0/1:7 ./. ./.",
    "1 8 . A T 7 PASS . GT:VQ ./. 0/1:7 ./.",
    "",
  ]);
});
