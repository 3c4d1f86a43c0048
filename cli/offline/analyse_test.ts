import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { AnalysisMetrics, CoverageGap, TargetCoverage } from "../../contract/metrics.ts";
import { inputFile } from "../../genomics/formats/input_file.ts";
import { readPicardMetrics, readTargetCoverage } from "../../genomics/formats/picard_metrics.ts";
import { scoreCalls } from "../../genomics/pipeline/score_calls.ts";
import { ToolRunner } from "../../genomics/pipeline/tool_runner.ts";
import { runMultiqc } from "../../genomics/quality/multiqc.ts";
import { installChr20 } from "../../tests/support/chr20_reference.ts";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { runCli } from "../../tests/support/run_cli.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";

const readJson = (path: string) => JSON.parse(Deno.readTextFileSync(path));

dataTest("readout analyse on the reads of NA12878", async (t) => {
  using dir = tempDir();
  await using byHand = new ToolRunner(dir.path, () => {});
  const { fastaPath: fasta, dir: reference } = await installChr20(`${dir.path}/reference`);
  const [wgs, exome] = ["wgs", "exome"].map((set) => publicData(`reads/na12878-${set}`));
  const analyse = (data: string, ...more: string[]) =>
    runCli([
      "analyse",
      "--reference",
      reference,
      "--targets",
      `${data}/targets.bed`,
      "--out",
      dir.path,
      data,
      ...more,
    ]);
  const out = `${dir.path}/NA12878_exome`;

  await t.step("scores SNV F1 of 0.99 and indel F1 of 0.94 on the genome", async () => {
    const { code, stderr } = await analyse(wgs);
    assert.equal(code, 0, stderr);
    const calls = `${dir.path}/NA12878_wgs/variants.vcf.gz`;
    const within = [{ bed: `${wgs}/eval.bed` }];
    const { snv, indel } = await scoreCalls({ calls, truth: `${wgs}/truth.vcf.gz`, fasta, within });
    assert.ok(snv.f1 >= 0.99 && indel.f1 >= 0.94, JSON.stringify({ snv, indel }));
    const normalised = ["bcftools", "norm", "--check-ref", "e", "--no-version", "-f", fasta, calls] as const;
    assert.equal(
      await byHand.run("", [...normalised]),
      await byHand.run("", ["bcftools", "view", "--no-version", calls]),
    );
  });

  await t.step("reports a truncated file and a missing mate by name, and runs the other sample", async () => {
    const reads = Deno.readFileSync(`${exome}/NA12878_exome_R1.fastq.gz`);
    const { code, stdout, stderr } = await analyse(
      exome,
      dir.write("Cut_R1.fastq.gz", reads),
      dir.write("Cut_R2.fastq.gz", reads.subarray(0, 90_000)),
      dir.write("Lone_R1.fastq.gz", reads),
    );
    assert.equal(code, 1);
    assert.match(stderr, /Cut: failed: Cut_R2.fastq.gz is truncated/);
    assert.match(stderr, /Lone: failed: A mate is missing: Lone_R2.fastq.gz/);
    assert.match(stdout, /^NA12878_exome: \d+ calls .*\n$/);
    assert.ok(!existsSync(`${dir.path}/Cut/variants.vcf.gz`));
  });

  await t.step("misses at most two variants within 50 bases of an exome target", async () => {
    const within = [{ bed: `${exome}/eval.bed` }, { bed: `${exome}/targets.bed`, padding: 50 }];
    const { snv, indel } = await scoreCalls({
      calls: `${out}/variants.vcf.gz`,
      truth: `${exome}/truth.vcf.gz`,
      fasta,
      within,
    });
    assert.ok(snv.found > 0 && snv.missed.length + indel.missed.length <= 2, JSON.stringify({ snv, indel }));
  });

  await t.step("gives the metrics of Picard run by hand", async () => {
    const rows = Deno.readTextFileSync(`${exome}/targets.bed`).trim().split("\n").map((line) =>
      line.split("\t")
    )
      .map(([contig, start, end, name]) => `${contig}\t${Number(start) + 1}\t${end}\t+\t${name}\n`);
    dir.write("t.interval_list", Deno.readTextFileSync(fasta.replace(/fa$/, "dict")) + rows.join(""));
    await byHand.run("Picard", [
      "picard",
      ...["CollectHsMetrics", "-I", "NA12878_exome/alignments.bam", "-R", fasta, "-O", "hs.txt"],
      ...["-BI", "t.interval_list", "-TI", "t.interval_list", "--PER_TARGET_COVERAGE", "targets.txt"],
    ]);
    const [expected] = await readPicardMetrics(inputFile(`${dir.path}/hs.txt`));
    assert.deepEqual(AnalysisMetrics.parse(readJson(`${out}/metrics.json`)).picard, expected);
    assert.deepEqual(
      TargetCoverage.array().parse(readJson(`${out}/target_coverage.json`)),
      await readTargetCoverage(inputFile(`${dir.path}/targets.txt`)),
    );
  });

  await t.step("gives the gaps of samtools depth, each with its gene and exon", async () => {
    const depth = "depth -a -s -J -Q 20 -q 13 -b".split(" ");
    const text = await byHand.run("", [
      "samtools",
      ...depth,
      `${exome}/targets.bed`,
      `${out}/alignments.bam`,
    ]);
    const low = text.trim().split("\n").map((line) => line.split("\t").map(Number)).filter((row) =>
      row[2] < 20
    );
    const gaps = CoverageGap.array().parse(readJson(`${out}/gaps.json`));
    assert.deepEqual(
      gaps.flatMap(({ start, end }) => [...Array(end - start + 1).keys()].map((i) => start + i)),
      low.map(([, position]) => position),
    );
    for (const { start, end, minDepth, target, gene, exon } of gaps) {
      assert.equal(
        minDepth,
        Math.min(...low.filter(([, at]) => at >= start && at <= end).map((row) => row[2])),
      );
      assert.equal(`${gene}_ex${exon}`, target);
    }
  });

  await t.step("leaves the files for one MultiQC report on both samples", async () => {
    const report = `${dir.path}/report.html`;
    const folders = [`${out}/qc`, `${dir.path}/NA12878_wgs/qc`, `${out}/qc`];
    await runMultiqc({ folders, title: "Běh <img src=x>", out: report });
    const html = Deno.readTextFileSync(report);
    const samples = new Set([...html.matchAll(/data-original-sn="([^"$]+)">/g)].map(([, name]) => name));
    assert.deepEqual([...samples].sort(), ["(2) NA12878_exome", "NA12878_exome", "NA12878_wgs"]);
    assert.ok(html.includes("Běh") && html.includes("HSMetrics") && html.includes("fastp"));
    assert.ok(!html.includes("<img src=x>") && !html.includes(dir.path));
    assert.equal(/<(script|img|link)[^>]+(src|href)="(https?:)?\/\//.exec(html)?.[0], undefined);
  });
});

Deno.test("readout analyse says what to install, and refuses another type's options", async () => {
  using dir = tempDir();
  const args = ["analyse", "--reference", dir.path, "--out", dir.path, "S.fastq"];
  const { code, stderr } = await runCli(args, { PATH: dir.path });
  assert.equal(code, 1);
  assert.match(stderr, /apt-get install fastp bwa samtools bcftools freebayes picard-tools\n/);
  assert.equal((await runCli([...args, "--min-vaf", "0.01"])).code, 2);
});
