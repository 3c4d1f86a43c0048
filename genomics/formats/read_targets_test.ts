import assert from "node:assert/strict";
import * as fc from "fast-check";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "./input_file.ts";
import { readTargets } from "./read_targets.ts";

async function read(text: string) {
  using dir = tempDir();
  return await readTargets(inputFile(dir.write("panel.bed", text)));
}

Deno.test("reads a BED with spaces, track lines, overlaps and no order", async () => {
  const text = "\ufefftrack name=x\r\n#c\nchr10 5  9  b 0\nchr2\t7\t20\texon 1\t0\t+\n\nchr2\t0\t10\t.\n";
  assert.deepEqual(await read(text), [
    { contig: "chr2", start: 0, end: 10 },
    { contig: "chr2", start: 7, end: 20, name: "exon 1" },
    { contig: "chr10", start: 5, end: 9, name: "b" },
  ]);
});

Deno.test("refuses a bad line by its number, and a file with no targets", async () => {
  await assert.rejects(read("1\t1\t2\n1\t9\t3\n"), /panel.bed, line 2: the end \(3\) lies before/);
  await assert.rejects(read("1\t5\t5\n"), /line 1: .* BED counts from 0/);
  await assert.rejects(read("1\t-5\t1e3\n"), /line 1: expected a contig/);
  await assert.rejects(read("track\n"), /holds no targets/);
});

Deno.test("reads the same targets from a BED and an interval list", async () => {
  const spans = fc.array(fc.tuple(fc.constantFrom("1", "X"), fc.nat(1e8), fc.nat(500)), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(spans, fc.constantFrom("@HD\tVN:1.0\n", ""), async (rows, header) => {
      const bed = rows.map(([contig, at, size]) => `${contig}\t${at}\t${at + size + 1}\tn\n`);
      const list = rows.map(([contig, at, size]) => `${contig}\t${at + 1}\t${at + size + 1}\t+\tn\n`);
      assert.deepEqual(await read(header + list.join("")), await read(bed.join("")));
    }),
    { seed: 1, numRuns: 20 },
  );
});

dataTest("reads a real exome BED and a real interval list", async () => {
  const targets = (name: string) => readTargets(inputFile(publicData(`formats/targets/${name}`)));
  assert.equal((await targets("xgen_plus_spikein.b38.bed.gz")).length, 204_829);
  assert.deepEqual((await targets("nv2_baits.hg19.interval_list.gz"))[0], {
    contig: "chr1",
    start: 1508982,
    end: 1509154,
    name: "SSU72",
  });
});

Deno.test("reads a BED as a spreadsheet saves it, and refuses the positions that it has reformatted", async () => {
  using dir = tempDir();
  const saved = (text: string) => readTargets(inputFile(dir.write("saved.csv", text)));
  const texts = [
    "chrom;start;end;name\r\n;;;\r\nchr1;10;20;A,B;\r\n",
    '"track name=x",,\nchr1,10,20,"A,B"\n',
    '"chr1"\t"10"\t"20"\t"A,B"\n',
  ];
  for (const text of texts) {
    assert.deepEqual(await saved(text), [{ contig: "chr1", start: 10, end: 20, name: "A,B" }]);
  }
  for (const start of ["45 794 947", "45\xa0794\xa0947", "45.794.947", "45,794,947", "4,58E+07"]) {
    await assert.rejects(saved(`chr1\t${start}\t45795140\n`), /line 1: a spreadsheet has reformatted/);
  }
});

Deno.test("loses no target where files were joined", async () => {
  const lines = ["track x", "chr1\t1\t9\tA", "chr2\t1\t9\tB", "chr3\t1\t9"];
  for (const ends of ["\r\r\r\n", "\r\r\n\n", "\n\r\r\r", "\r\n\r\n"]) {
    assert.equal((await read(lines.map((line, index) => line + ends[index]).join(""))).length, 3);
  }
  await assert.rejects(read(lines[1] + lines[2]), /line 1: the line holds a second target/);
});
