import assert from "node:assert/strict";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { ToolRunner } from "./tool_runner.ts";

const SAM = `@SQ\tSN:c\tLN:9\n${"r\t4\t*\t0\t0\t*\t*\t0\t0\tACGT\tIIII\n".repeat(50_000)}`;

Deno.test("a failure anywhere in a pipe fails the step, with the words of the tool at fault", async () => {
  using dir = tempDir();
  dir.write("a b.sam", SAM);
  await using runner = new ToolRunner(dir.path, () => {});
  assert.equal(
    await runner.run("", ["samtools", "view", "-h", "a b.sam"], ["samtools", "view", "-c"]),
    "50000\n",
  );
  assert.deepEqual([...runner.commands], ["samtools view -h 'a b.sam' | samtools view -c"]);
  await assert.rejects(
    runner.run("Counting", ["bcftools", "view", "absent.vcf"], ["samtools", "--version"]),
    /Counting failed: bcftools stopped with exit code \d+: .*absent.vcf/,
  );
  await assert.rejects(
    runner.run("Counting", ["samtools", "view", "-h", "a b.sam"], ["bwa", "mem", "absent", "-"]),
    /Counting failed: bwa stopped with exit code 1: .*index/,
  );
});

Deno.test("the first failure among tasks stops the tools of the others", async () => {
  using dir = tempDir();
  await new Deno.Command("mkfifo", { args: [`${dir.path}/never`] }).output();
  await using runner = new ToolRunner(dir.path, () => {});
  const tasks = ["never", "absent"].map((file) => runner.run(`Reading ${file}`, ["samtools", "view", file]));
  await assert.rejects(runner.together(tasks), /Reading absent failed/);
});

Deno.test("output that cannot be written fails the step, though the tool would not have noticed", async () => {
  using dir = tempDir();
  dir.write("in.fa", `>a\n${"ACGT".repeat(10)}\n`);
  await Deno.symlink("/dev/full", `${dir.path}/full.fa`);
  await using runner = new ToolRunner(dir.path, () => {});
  const unique = ["vsearch", "--derep_fulllength", "in.fa", "--output", "-"];
  await runner.save("Denoising", "out.fa", unique);
  assert.equal(await Deno.readTextFile(`${dir.path}/out.fa`), await Deno.readTextFile(`${dir.path}/in.fa`));
  await assert.rejects(runner.save("Denoising", "full.fa", unique), /no space left/i);
});
