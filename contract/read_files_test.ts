import assert from "node:assert/strict";
import * as fc from "fast-check";
import { groupFiles, parseFileName } from "./read_files.ts";

const group = (...names: string[]) => groupFiles(names.map((name) => ({ name })));

Deno.test("reads the sample, lane and read from each form of name", () => {
  const forms: [string, string, string?, number?][] = [
    ["S1_S3_L001_R1_001.fastq.gz", "S1", "L001", 1],
    ["S1_S3_R2_001.fastq.gz", "S1", undefined, 2],
    ["S1_S3_L002_R2_002.fastq.gz", "S1", "L002_002", 2],
    ["S1_R1.fq.gz", "S1", undefined, 1],
    ["S1_2.fastq", "S1", undefined, 2],
    ["S1.R1.FASTQ.GZ", "S1", undefined, 1],
    ["a_R1_b_R2.fastq.gz", "a_R1_b", undefined, 2],
    ["CR1_R1_S2_L001_R2_001.fastq.gz", "CR1_R1", "L001", 2],
    ["run_S2_R1.fastq.gz", "run_S2", undefined, 1],
    ["skin_L2_R1.fastq.gz", "skin_L2", undefined, 1],
    ["run/S1_R1.fastq", "S1", undefined, 1],
    ["S1.fastq.gz", "S1"],
    ["S1_L002.fastq.gz", "S1", "L002"],
    ["Patient-1.fastq.gz", "Patient-1"],
    ["Patient_12.fastq.gz", "Patient_12"],
  ];
  for (const [name, sample, lane, read] of forms) {
    const parsed = parseFileName(name);
    assert.ok(parsed.kind === "reads", name);
    assert.deepEqual([parsed.sample, parsed.lane, parsed.read], [sample, lane, read], name);
  }
});

Deno.test("names a VCF's sample without its extensions", () => {
  for (const name of ["x.vcf", "x.vcf.gz", "x.g.vcf.gz", "x.VCF.GZ"]) {
    assert.deepEqual(parseFileName(name), { kind: "vcf", sample: "x" });
  }
});

Deno.test("sets aside index reads, undetermined reads and other files", () => {
  const { samples, setAside } = group(
    "S1_S1_L001_I1_001.fastq.gz",
    "Undetermined_S0_L001_R1_001.fastq.gz",
    "._S1_R1.fastq.gz",
    "...fastq",
    "x.vcf.gz.tbi",
  );
  assert.deepEqual([samples.length, setAside.length], [0, 5]);
});

Deno.test("names the missing mate of a lone R1 or R2, and none for single-end reads", () => {
  const { samples } = group("a_S1_L001_R1_001.fastq.gz", "b_2.fq", "c.fastq");
  assert.deepEqual(samples.map(({ missing }) => missing), [["a_S1_L001_R2_001.fastq.gz"], ["b_1.fq"], []]);
});

Deno.test("reports files that cannot be one sample, by name", () => {
  for (
    const [a, b] of [
      ["a_R1.fastq", "a_R1.fastq.gz"],
      ["a_S1_L001_R1_001.fastq", "a_S2_L002_R1_001.fastq"],
      ["a.fastq", "a_2.fastq"],
      ["a.vcf", "a.vcf.gz"],
      ["a.fastq", "a.vcf"],
    ]
  ) {
    const { conflict } = group(a, b).samples[0];
    assert.ok(conflict?.includes(a) && conflict.includes(b), `${a} ${b}`);
  }
});

Deno.test("pairs the lanes of any sample name, in any order", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[A-Z](_|R1|R2|_S1|_1|-|\.|[a-z0-9]){0,6}$/), (sample) => {
      const names = ["L002_R2", "L001_R1", "L002_R1", "L001_R2"].map((x) => `${sample}_S7_${x}_001.fastq.gz`);
      const file = (index: number) => ({ name: names[index] });
      const lanes = [{ lane: "L001", r1: file(1), r2: file(3) }, { lane: "L002", r1: file(2), r2: file(0) }];
      assert.deepEqual(group(...names).samples, [{ name: sample, lanes, missing: [] }]);
    }),
    { seed: 1 },
  );
});
