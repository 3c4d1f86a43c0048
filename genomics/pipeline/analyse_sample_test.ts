import assert from "node:assert/strict";
import type { Allele } from "../../contract/effects.ts";
import { AnalysisMetrics, CoverageGap } from "../../contract/metrics.ts";
import { type TempDir, tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { alleleKey, deletion, insertion } from "../simulate/alleles.ts";
import { onStrand } from "../simulate/dna.ts";
import type { CarriedVariant, Genotype } from "../simulate/haplotype.ts";
import { memoryGenome } from "../simulate/memory_genome.ts";
import { Random } from "../simulate/random.ts";
import { simulateReads } from "../simulate/simulate_reads.ts";
import { analyseSample, type AnalysisOptions } from "./analyse_sample.ts";
import { callVariants } from "./calling/call_variants.ts";
import { planRegions } from "./plan_regions.ts";
import { toBed } from "./targets.ts";
import { readCalls, testReference } from "./test_support.ts";
import { ToolRunner } from "./tool_runner.ts";

const random = new Random("pipeline");
const twice = random.bases(1500);
const sequences = new Map([
  ["chr1", random.bases(20_000)],
  ["chr2", random.bases(500) + twice + random.bases(500) + twice],
  ["chr3", random.bases(1000)],
]);
const genome = memoryGenome(sequences);
const bases = (start: number, end: number) => genome.bases("chr1", start, end);
const del = (start: number, length: number) => deletion(genome, "chr1", start, length);
const ins = (start: number, inserted: string) => insertion(genome, "chr1", start, inserted);
const target = (start: number, end: number, contig = "chr1") => ({ contig, start, end });
const carry = (genotype: Genotype, ...alleles: Allele[]) => alleles.map((allele) => ({ allele, genotype }));
const listing = (folder: string) => [...Deno.readDirSync(folder)].map(({ name }) => name).sort();

function snv(position: number, step = 1): Allele {
  const ref = bases(position, position);
  return { contig: "chr1", position, ref, alt: "ACGT"[("ACGT".indexOf(ref) + step) % 4] };
}

async function simulateLane(
  dir: TempDir,
  lane: string,
  library: { targets: ReturnType<typeof target>[]; variants: CarriedVariant[]; depth: number },
) {
  const [r1, r2] = [1, 2].map((read) => `${dir.path}/${lane}_R${read}.fastq.gz`);
  await simulateReads({ genome, ...library, offTargetRate: 0, random: random.fork(lane), r1, r2 });
  return { lane, r1: inputFile(r1), r2: inputFile(r2) };
}

function fastq(reads: string[], quality = () => "I".repeat(reads[0].length)): string {
  return reads.map((read, index) => `@r${index}\n${read}\n+\n${quality()}\n`).join("");
}

async function prepare(dir: TempDir, targets: ReturnType<typeof target>[]) {
  return {
    name: "Příliš $(a) 'b'",
    reference: await testReference(dir, sequences),
    targets: inputFile(dir.write("panel.bed", toBed(targets))),
    out: `${dir.path}/out *`,
    threads: 2,
  };
}

Deno.test("a capture panel in two lanes", async (t) => {
  using dir = tempDir();
  const sequenced = [...Array(12).keys()].map((i) => target(1000 * i + 1000, 1000 * i + 1200));
  sequenced.push(target(12_230, 12_400), target(15_000, 17_500), target(1100, 1300, "chr2"));
  const long = [del(1050, 15), del(2050, 50), ins(3050, random.bases(50)), ins(4050, bases(4050, 4089))];
  const [alleleOne, alleleTwo] = [[snv(5100), del(6100, 4)], [snv(5100, 2), ins(6100, "TTGACA")]];
  const together = [snv(7100), snv(7101)];
  const homozygous = [del(8100, 30), ins(9100, random.bases(35)), snv(9160)];
  const edges = [del(9915, 45), snv(10_951), snv(11_250), snv(12_215), del(16_935, 30)];
  const mosaic = snv(2190);
  const expected = [
    ...carry("0|1", ...long, ...alleleOne, ...together, ...edges),
    ...carry("1|0", ...alleleTwo),
    ...carry("1|1", ...homozygous),
  ];
  const variants = [...expected, ...carry("1|1", snv(6950), snv(7251))];
  const lanes = [
    await simulateLane(dir, "L001", { targets: sequenced, variants, depth: 100 }),
    await simulateLane(dir, "L002", {
      targets: sequenced,
      variants: [...variants, ...carry("0|1", mosaic)],
      depth: 25,
    }),
  ];
  const unread = [target(19_000, 19_100), target(100, 200, "chr3")];
  const options: AnalysisOptions = { ...await prepare(dir, [...sequenced, ...unread]), lanes };
  Deno.mkdirSync(`${options.out}/.scratch-of-a-killed-run`, { recursive: true });
  Deno.writeTextFileSync(`${options.out}/gaps.json`, "of an earlier run");
  const metrics = await analyseSample(options);
  const calls = await readCalls(options.out);
  const callOf = (allele: Allele) => calls.find(([other]) => alleleKey(other) === alleleKey(allele))![1];

  await t.step("passes every variant that touches a padded target, once, and no other", () => {
    const passed = calls.filter(([, { filter }]) => filter === "PASS");
    assert.deepEqual(
      passed.map(([allele, { genotype }]) => `${alleleKey(allele)} ${genotype === "1/1"}`).sort(),
      expected.map(({ allele, genotype }) => `${alleleKey(allele)} ${genotype === "1|1"}`).sort(),
    );
  });

  await t.step("counts the clipped reads of long indels, and flags them as split", () => {
    for (const { vaf, abq } of long.map(callOf)) {
      assert.ok(vaf > 0.33 && vaf < 0.67 && abq > 30, `${vaf} ${abq}`);
    }
    assert.deepEqual([long[1], long[2], together[0]].map((allele) => callOf(allele).splitReads), [
      true,
      true,
      false,
    ]);
  });

  await t.step("gives each allele of a 1/2 site its share of all reads", () => {
    for (const { vaf, refDepth } of [...alleleOne, ...alleleTwo].map(callOf)) {
      assert.ok(vaf > 0.35 && vaf < 0.65 && refDepth <= 1, `${vaf} ${refDepth}`);
    }
  });

  await t.step("phases adjacent SNVs", () => {
    const [a, b] = together.map(callOf);
    assert.deepEqual([a.genotype, a.phaseSet, b.phaseSet], [b.genotype, "7100", "7100"]);
  });

  await t.step(
    "keeps a low fraction, with the reason",
    () => assert.match(callOf(mosaic).filter, /LowFraction/),
  );

  await t.step("shows targets with no reads, or only ambiguous ones, as gaps", () => {
    const gaps = CoverageGap.array().parse(JSON.parse(Deno.readTextFileSync(`${options.out}/gaps.json`)));
    assert.deepEqual(gaps.map((gap) => `${gap.contig}:${gap.start}-${gap.end} ${gap.meanDepth}`), [
      "chr1:19001-19100 0",
      "chr2:1101-1300 0",
      "chr3:101-200 0",
    ]);
  });

  await t.step("keeps each lane's read group, and records how the result was made", async () => {
    const { stdout } = await new Deno.Command("samtools", {
      args: ["view", "-H", `${options.out}/alignments.bam`],
    })
      .output();
    assert.deepEqual(new TextDecoder().decode(stdout).match(/^@RG\tID:\S+/gm), [
      "@RG\tID:L001",
      "@RG\tID:L002",
    ]);
    assert.deepEqual(
      AnalysisMetrics.parse(JSON.parse(Deno.readTextFileSync(`${options.out}/metrics.json`))),
      metrics,
    );
    assert.equal(metrics.reference.version, options.reference.manifest.version);
    for (const version of Object.values(metrics.tools)) assert.match(version, /^\d/);
    assert.ok(Math.abs(metrics.summary.duplicateFraction! - 0.07) < 0.03);
  });

  await t.step("leaves no scratch, not even that of a killed run", () => {
    assert.equal(
      listing(options.out).join(" "),
      "alignments.bam alignments.bam.bai gaps.json metrics.json qc run.log target_counts.tsv " +
        "target_coverage.json variants.vcf.gz variants.vcf.gz.tbi",
    );
  });

  await t.step("gives the same calls with one thread", async () => {
    const { name, reference, targets, out } = options;
    const { calling } = await planRegions(targets, reference.manifest.contigs, metrics.settings.padding);
    Deno.removeSync(`${out}/variants.vcf.gz.tbi`);
    for (const end of ["", ".fai"]) Deno.symlinkSync(reference.fastaPath + end, `${out}/genome.fa${end}`);
    await using runner = new ToolRunner(out, () => {});
    await callVariants(runner, { sample: name, reference, regions: calling, assay: "capture", threads: 1 });
    assert.deepEqual(await readCalls(out), calls);
  });
});

Deno.test("single-end amplicons keep their full depth, and each call has the quality of its ALT bases", async () => {
  using dir = tempDir();
  const [substituted, deleted] = [snv(1030), del(1100, 20)];
  const quality = (length: number, at: number, text: string) =>
    "I".repeat(at) + text.padEnd(length - at, "I");
  const read = (index: number, sequence: string, qualities: string) =>
    `@r${index}\n${sequence}\n+\n${qualities}\n`;
  const changed = bases(1001, 1029) + substituted.alt + bases(1031, 1099) + bases(1120, 1140);
  const changedQualities = quality(30, 29, ":") + quality(90, 55, "?".repeat(25));
  const reads = [...Array(1200).keys()].map((i) =>
    i % 2 ? read(i, changed, changedQualities) : read(i, bases(1001, 1140), "I".repeat(140))
  );
  const lanes = [{ lane: "L001", r1: inputFile(dir.write("plain.fastq.gz", reads.join(""))) }];
  const options = await prepare(dir, [target(1020, 1125)]);
  const { summary, picard, warnings } = await analyseSample({ ...options, lanes, assay: "amplicon" });

  assert.deepEqual(
    (await readCalls(options.out)).map((
      [allele, { filter, depth, vaf, abq }],
    ) => [allele, filter, depth, vaf, abq]),
    [[substituted, "PASS", 1200, 0.5, 25], [deleted, "PASS", 1200, 0.5, 30]],
  );
  assert.deepEqual([summary.medianDepth, summary.duplicateFraction], [1200, undefined]);
  assert.deepEqual([picard.kind, picard.values.median_target_coverage], ["amplicon", 1200]);
  assert.equal(picard.values.het_snp_sensitivity, null);
  assert.match(warnings.join(), /No primers were given/);
});

Deno.test("says why there is no result, and leaves only the log", async () => {
  using dir = tempDir();
  const options = await prepare(dir, [target(1000, 1200)]);
  const cases: [string, RegExp][] = [
    [fastq([...Array(50)].map(() => random.bases(100))), /Only 0% of the reads of .* align to the reference/],
    [fastq([onStrand(bases(5001, 5100), -1)]), /No read of .* lies on the targets in panel.bed/],
    [fastq([bases(1001, 1100)], () => "#".repeat(100)), /No read of .* is left after trimming/],
    [fastq([bases(1001, 1100)]).slice(0, 150), /S.fastq, line 4: the file is truncated/],
  ];
  for (const [text, reason] of cases) {
    const lanes = [{ lane: "L001", r1: inputFile(dir.write("S.fastq", text)) }];
    await assert.rejects(analyseSample({ ...options, lanes }), reason);
    assert.deepEqual(listing(options.out), ["run.log"]);
    assert.match(Deno.readTextFileSync(`${options.out}/run.log`), reason);
  }
});

Deno.test("an abort while calling stops the tools and leaves only the log", async () => {
  using dir = tempDir();
  const options = await prepare(dir, [target(1000, 1200)]);
  const reads = [...Array(10).keys()].map((shift) => bases(1001 + shift, 1100 + shift));
  const lanes = [{ lane: "L001", r1: inputFile(dir.write("S.fastq", fastq(reads))) }];
  const controller = new AbortController();
  const onStep = (step: string) => step === "calling" && setTimeout(() => controller.abort(), 100);
  await assert.rejects(analyseSample({ ...options, lanes, onStep, signal: controller.signal }), {
    name: "AbortError",
  });
  assert.deepEqual(listing(options.out), ["run.log"]);
});

Deno.test("an amplicon's overlapping mates count once, in Picard's figures too", async () => {
  using dir = tempDir();
  const mates = ([1, -1] as const).map((strand) =>
    inputFile(dir.write(`mate${strand}.fastq`, fastq(Array(150).fill(onStrand(bases(1001, 1140), strand)))))
  );
  const options = await prepare(dir, [target(1020, 1125)]);
  const lanes = [{ lane: "L001", r1: mates[0], r2: mates[1] }];
  const { summary, picard } = await analyseSample({ ...options, lanes, assay: "amplicon" });
  assert.deepEqual([summary.meanDepth, picard.values.mean_target_coverage], [150, 150]);
});
