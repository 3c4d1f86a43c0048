import assert from "node:assert/strict";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { Random } from "../simulate/random.ts";
import { analyseSample, type AnalysisOptions } from "./analyse_sample.ts";
import { testReference } from "./test_support.ts";

Deno.test("too few reads, or reads of the wrong kind, give a reason and no result", async (t) => {
  using dir = tempDir();
  const random = new Random("wrong reads");
  const genome = random.bases(5000);
  const base = {
    name: "S",
    type: "somatic" as const,
    reference: await testReference(dir, new Map([["chr1", genome]])),
    targets: inputFile(dir.write("panel.bed", "chr1\t1020\t1120\n")),
    primers: inputFile(dir.write("primers.bed", "chr1\t1000\t1020\tchr1\t1120\t1140\n")),
    out: `${dir.path}/out`,
    threads: 1,
  };
  const from = (count: number, start: () => number) =>
    Array.from({ length: count }, start).map((at) => genome.slice(at, at + 140));
  const shotgun = from(600, () => random.int(850, 1200));
  const cases: [string, string[], Partial<AnalysisOptions>, RegExp][] = [
    ["16S", Array(100).fill(random.bases(140)), {}, /Only 0% .* align.* microbiome workflow/],
    ["shotgun", shotgun, {}, /Only \d% of the reads of S on the targets begin at a primer in primers.bed/],
    [
      "shotgun, without primers",
      shotgun,
      { primers: undefined, assay: "amplicon" },
      /begin at scattered places/,
    ],
    ["another panel over the same exon", from(200, () => 1040), {}, /come from another panel/],
    ["five reads", from(5, () => 1000), {}, /too few usable reads.* is read 10 times/],
    ["amplicons as capture", from(200, () => 1000), { primers: undefined }, /choose an amplicon workflow/],
  ];
  for (const [name, reads, changes, reason] of cases) {
    await t.step(name, async () => {
      const text = reads.map((read, index) => `@r${index}\n${read}\n+\n${"I".repeat(140)}\n`).join("");
      const lanes = [{ lane: "L001", r1: inputFile(dir.write("S.fastq", text)) }];
      await assert.rejects(analyseSample({ ...base, lanes, ...changes }), {
        name: "InputError",
        message: reason,
      });
      assert.deepEqual([...Deno.readDirSync(base.out)].map(({ name }) => name), ["run.log"]);
    });
  }
});
