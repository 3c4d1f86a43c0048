import assert from "node:assert/strict";
import type { Allele } from "../../contract/effects.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { callVariants } from "../pipeline/calling/call_variants.ts";
import { readCalls, type TestCall, testReference } from "../pipeline/test_support.ts";
import { ToolRunner } from "../pipeline/tool_runner.ts";
import { alleleKey, deletion, insertion } from "../simulate/alleles.ts";
import { bedText } from "../simulate/files/genome_files.ts";
import { memoryGenome } from "../simulate/memory_genome.ts";
import { Random } from "../simulate/random.ts";
import { primerBedText, tileAmplicons } from "../simulate/tumour/amplicon_panel.ts";
import type { TumourVariant } from "../simulate/tumour/molecules.ts";
import { VARIANT_KINDS } from "../simulate/tumour/plant_variants.ts";
import { simulateAmplicons } from "../simulate/tumour/simulate_amplicons.ts";
import { matchCalls, simulateTrial } from "../simulate/tumour/trial.ts";
import { alignAndCall } from "./test_support.ts";

/** Each variant passes as one call, at its fraction within sampling error, and nothing else passes. */
function assertFound(planted: TumourVariant[], calls: [Allele, TestCall][]): void {
  const { outcomes, falseCalls } = matchCalls(planted, calls);
  const faults = outcomes.filter(({ vaf, call }) =>
    call?.filter !== "PASS" ||
    Math.abs(call.vaf - vaf) > 0.01 * vaf + 3.5 * Math.sqrt(vaf * (1 - vaf) / call.depth)
  ).map(({ allele, vaf, call }) => `${alleleKey(allele)} at ${vaf}: ${call?.filter} ${call?.vaf}`);
  const passing = falseCalls.filter(([, { filter }]) => filter === "PASS").map(([key, { vaf }]) =>
    `${key} ${vaf}`
  );
  assert.deepEqual([...faults, ...passing], []);
}

Deno.test("finds every kind of variant at 1% and 2% in noisy amplicons at 5,000x", async () => {
  using dir = tempDir();
  const wanted = VARIANT_KINDS.flatMap((kind) => [0.01, 0.02].map((vaf) => ({ kind, vaf })));
  const { options, planted } = await simulateTrial({ out: dir.path, seed: 1, exons: 3, depth: 5000, wanted });
  assertFound(planted, await alignAndCall(options));
});

Deno.test("calls events that the aligner clips, splits or misplaces, each once", async (t) => {
  using dir = tempDir();
  const random = new Random("hard");
  const sequences = new Map([["chr1", random.bases(16_000)]]);
  const genome = memoryGenome(sequences);
  const bases = (start: number, length: number) => genome.bases("chr1", start, start + length - 1);
  const other = (position: number, step = 1) => "ACGT"[("ACGT".indexOf(bases(position, 1)) + step) % 4];
  const snv = (position: number, step = 1) => replace(position, 1, other(position, step));
  const replace = (position: number, length: number, alt: string): Allele => (
    { contig: "chr1", position, ref: bases(position, length), alt }
  );
  const delins = (at: number, middle: number) =>
    replace(at, 15, other(at) + random.bases(middle) + other(at + 14));
  const duplication = (at: number, length: number) => insertion(genome, "chr1", at, bases(at, length));
  const at = (vaf: number, ...alleles: Allele[]) => alleles.map((allele) => ({ allele, vaf }));

  // Inserts run from 1001 to 1120, 2001 to 2120 and so on. The last two overlap from 14109 to 14120.
  const regions = [...Array(14).keys()].map((i) => (
    { contig: "chr1", start: 1000 * i + 1000, end: 1000 * i + (i < 13 ? 1120 : 1228), name: `exon${i}` }
  ));
  const variants = [
    ...at(0.1, delins(1001, 1), delins(2106, 4), delins(3003, 13), snv(1120), snv(2001)),
    ...at(0.1, deletion(genome, "chr1", 4005, 24), deletion(genome, "chr1", 5030, 66)),
    ...at(
      0.1,
      duplication(6040, 45),
      duplication(7020, 84),
      insertion(genome, "chr1", 8115, random.bases(30)),
    ),
    // Beside an inherited SNV, and two alleles of one codon.
    ...at(1, snv(9050)),
    ...at(0.3, deletion(genome, "chr1", 9057, 15), snv(10_050)),
    ...at(0.2, snv(11_050, 2)),
    ...at(0.04, delins(12_050, 0)),
    ...at(0.5, snv(11_050), replace(13_050, 2, other(13_050) + other(13_051))),
    // Under the primer of the neighbouring amplicon, and in both inserts.
    ...at(1, snv(14_098), snv(14_114), deletion(genome, "chr1", 14_130, 2)),
  ];
  // The simulator lets the later of two alleles at one site win.
  const planted = variants.map((each) => each.vaf === 0.2 ? { ...each, vaf: 0.1 } : each);
  const amplicons = tileAmplicons(regions, 120, random);
  const [r1, r2] = [1, 2].map((read) => inputFile(`${dir.path}/R${read}.fastq.gz`));
  await simulateAmplicons({ genome, amplicons, variants, depth: 800, r1: r1.path, r2: r2.path, random });
  const reference = await testReference(dir, sequences);
  const out = `${dir.path}/out`;
  const calls = await alignAndCall({
    name: "tumour",
    reference,
    targets: inputFile(dir.write("targets.bed", bedText(regions))),
    primers: inputFile(dir.write("primers.bed", primerBedText(amplicons))),
    lanes: [{ lane: "L001", r1, r2 }],
    out,
  });
  assertFound(planted, calls);
  const callAt = (position: number) => calls.find(([allele]) => allele.position === position)![1];
  assert.deepEqual([callAt(9050).genotype, callAt(10_050).genotype], ["1/1", "0/1"]);
  assert.ok(calls.every(([, { abq, filter }]) => filter !== "PASS" || abq > 30));
  assert.ok(calls.some(([{ alt }, { splitReads }]) => alt.length > 80 && splitReads));
  assert.equal(callAt(10_050).splitReads, false);

  await t.step("the germline caller does not count primers either", async () => {
    Deno.removeSync(`${out}/variants.vcf.gz.tbi`);
    for (const end of ["", ".fai"]) Deno.symlinkSync(reference.fastaPath + end, `${out}/genome.fa${end}`);
    await using runner = new ToolRunner(out, () => {});
    await callVariants(runner, {
      sample: "S",
      reference,
      regions: regions.slice(-1),
      assay: "amplicon",
      threads: 1,
    });
    const germline = await readCalls(out);
    assertFound(planted.slice(-3), germline);
    assert.ok(germline.every(([, { genotype, splitReads }]) => genotype === "1/1" && !splitReads));
  });
});
