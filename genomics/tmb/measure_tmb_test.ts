import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { readTargets } from "../formats/read_targets.ts";
import { BAM, VCF } from "../pipeline/layout.ts";
import { ToolRunner } from "../pipeline/tool_runner.ts";
import { buildReference } from "../reference/build_reference.ts";
import { BURDEN_PLAN, plantBurden } from "../simulate/repeats/planted_burden.ts";
import { measureTmb } from "./measure_tmb.ts";

Deno.test("TMB of a planted set is the count worked out from the plan", async (t) => {
  using dir = tempDir();
  const { genome: { contigs: [{ length }] }, files, covered, planted } = plantBurden(1);
  const [fasta, genes, gnomad, bed] = Object.entries(files).map(([name, text]) =>
    inputFile(dir.write(name, text))
  );
  const reference = await buildReference({ out: `${dir.path}/reference`, fasta, genes, gnomad: [gnomad] });
  const targets = await readTargets(bed);

  // Each exon is read 50 times, but for the last 20 bases of the last, which one read misses.
  const reads = covered.flatMap(({ start, end }, exon) =>
    Array.from({ length: 50 }, (_, copy) => {
      const bases = "A".repeat(end - start - (exon === covered.length - 1 && copy === 0 ? 20 : 0));
      return `r${exon}.${copy}\t0\tchr1\t${start + 1}\t60\t${bases.length}M\t*\t0\t0\t${bases}\t${bases}\n`;
    })
  );
  await using runner = new ToolRunner(dir.path, () => {});
  const sam = dir.write("reads.sam", `@SQ\tSN:chr1\tLN:${length}\n${reads.join("")}`);
  await runner.run("Writing", ["samtools", "view", "-u", "-o", BAM, sam]);
  const failed = planted.find(({ role }) => role === "missense");
  const calls = planted.map((each) => {
    const { allele: { position, ref, alt }, vaf } = each;
    const depths = `0/1:${200 - Math.round(200 * vaf)},${Math.round(200 * vaf)}`;
    return `chr1\t${position}\t.\t${ref}\t${alt}\t50\t${
      each === failed ? "strand" : "PASS"
    }\t.\tGT:AD\t${depths}\n`;
  });
  const header = "##fileformat=VCFv4.2\n#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\tT\n";
  Deno.writeFileSync(`${dir.path}/${VCF}`, gzipSync(header + calls.join("")));

  const { missense, nonsense, frameshift, rareInGnomad, ...removed } = BURDEN_PLAN;
  const count = missense - 1 + nonsense + frameshift + rareInGnomad;
  const bases = covered.reduce((sum, { start, end }) => sum + end - start, 0) - 20;

  await t.step("every step removes its own kind", async () => {
    const tmb = await measureTmb(runner, { reference, targets });
    assert.deepEqual(
      tmb.steps.map((step) => step.removed),
      [
        1,
        removed.intronic + removed.uncovered,
        removed.subclonal,
        removed.common,
        removed.homozygous,
        removed.synonymous,
      ],
    );
    assert.deepEqual([tmb.calls, tmb.counted, tmb.territory], [planted.length, count, bases]);
    assert.equal(tmb.perMegabase, Number((1e6 * count / bases).toFixed(2)));
    // The exact Poisson limits of 29.
    [19.42, 41.65].forEach((limit, at) =>
      assert.ok(Math.abs(tmb.interval![at] * bases / 1e6 - limit) < 0.02)
    );
  });

  const few = targets.slice(0, 200);
  await t.step(
    "a small panel gives the counts and a reason, and missing frequencies are owned up to",
    async () => {
      const { gnomad: _, ...sources } = reference.manifest.sources;
      const bare = { ...reference, manifest: { ...reference.manifest, sources } };
      const tmb = await measureTmb(runner, { reference: bare, targets: few });
      assert.deepEqual([tmb.perMegabase, tmb.counted], [undefined, count + removed.common]);
      assert.match(tmb.reason!, /too small for TMB: it has \d\d kb/);
      assert.match(tmb.notes[0], /no population frequencies/);
    },
  );

  await t.step("a reference without genes gives a reason", async () => {
    const tmb = await measureTmb(runner, {
      reference: { ...reference, geneModelPath: undefined },
      targets: few,
    });
    assert.match(tmb.reason!, /has no genes/);
  });
});
