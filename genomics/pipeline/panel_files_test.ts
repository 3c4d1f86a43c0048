import assert from "node:assert/strict";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { hotspotWarnings } from "../quality/measure_hotspots.ts";
import { loadHotspots } from "./hotspots.ts";
import { loadPrimers } from "./primers.ts";
import { testReference } from "./test_support.ts";

const REFERENCE = { manifest: { contigs: [{ name: "chr1", length: 1000 }] } };

Deno.test("primers are read from each layout that labs have", async () => {
  using dir = tempDir();
  async function read(text: string): Promise<string> {
    const { primers } = await loadPrimers(inputFile(dir.write("primers.bed", text)), REFERENCE);
    const paired = primers[0].amplicon !== undefined && primers[0].amplicon === primers[1].amplicon;
    return primers.map(({ contig, start, end, strand }) => `${contig}:${start}-${end}/${strand ?? "?"}`).join(
      " ",
    ) +
      (paired ? " paired" : "");
  }
  const full = "chr1:100-120/1 chr1:220-242/-1 paired";
  assert.equal(
    await read("chr1\t100\t120\tA_1_LEFT\t1\t+\tACGT\nchr1\t220\t242\tA_1_RIGHT_alt2\t1\t-\tACGT\n"),
    full,
  );
  assert.equal(await read("#chrom1\r\n1\t220\t242\t1\t100\t120\tA\r\n"), full);
  assert.equal(await read("track name=x\nchr1\t100\t242\tKRAS exon 2\t0\t+\t120\t220\n"), full);
  assert.equal(
    await read("chrom start end\nchr1  220 242 A-R\nchr1  100 120 A-F\n"),
    "chr1:100-120/? chr1:220-242/? paired",
  );
  assert.equal(await read("1\t100\t120\n1\t220\t242"), "chr1:100-120/? chr1:220-242/?");

  for (
    const [text, reason] of [
      ["chr1\t100\t120\nchr1\t100\t242\n", /primers.bed, line 2: 142 bases are too many for a primer/],
      ["chr1\t120\t100\n", /line 1: a primer's end/],
      ["A_F\tACGTACGTACGT\n", /line 1: expected a contig, a start and an end/],
      ["chr1\t100\t120\tchr2\t220\t242\n", /must lie on one contig/],
      ["chr9\t100\t120\n", /shares no contig.*Give the primers/],
      ["# none\n", /holds no primers/],
    ] as const
  ) await assert.rejects(read(text), reason);
});

Deno.test("hotspots are read from a BED or a VCF, and a VCF of another build is refused", async () => {
  using dir = tempDir();
  const reference = await testReference(dir, new Map([["chr1", "ACGT".repeat(100)]]));
  const read = (text: string) => loadHotspots(inputFile(dir.write("hotspots", text)), reference);
  const vcf = (...rows: string[]) =>
    "##fileformat=VCFv4.2\n#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\n" +
    rows.map((row) => `1\t${row.replaceAll(" ", "\t")}\t.\t.\t.\n`).join("");
  const expected = [{ contig: "chr1", start: 4, end: 5, name: "G12D, G12V" }, {
    contig: "chr1",
    start: 8,
    end: 11,
    name: "ACG>A",
  }];
  assert.deepEqual((await read(vcf("9 . ACG A", "5 G12D A C", "5 G12V A T"))).hotspots, expected);
  const bed = await read("1\t4\t5\tG12D\n1\t4\t5\tG12V\n1\t8\t11\tACG>A\nchr7\t1\t2\n");
  assert.deepEqual([bed.hotspots, bed.warnings], [expected, [
    "hotspots: 1 hotspot is not analysed, because the reference lacks chr7.",
  ]]);
  await assert.rejects(read(vcf("5 . T C", "9 . T C")), /seems to be on another/);
  await assert.rejects(read(vcf()), /holds no hotspots/);
});

Deno.test("a warning names the hotspots where a variant can be missed", () => {
  const row = { contig: "chr1", start: 5, end: 5, minDepth: 0, meanDepth: 0 };
  assert.deepEqual(
    hotspotWarnings([{ ...row, state: "covered" }, { ...row, name: "V600", state: "low" }, {
      ...row,
      state: "outside",
    }], 500),
    [
      "1 of 3 hotspots is below 500x: V600. A variant there can be missed.",
      "1 of 3 hotspots is outside the targets: chr1:5. A variant there can be missed.",
    ],
  );
});
