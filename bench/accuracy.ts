// Scores `readout analyse` against Genome in a Bottle, beside freebayes and bcftools on the same alignments.
// Usage: deno run -A bench/accuracy.ts
import { inputFile } from "../genomics/formats/input_file.ts";
import { type Score, scoreCalls } from "../genomics/pipeline/score_calls.ts";
import { loadTargets, mergeTargets, toBed } from "../genomics/pipeline/targets.ts";
import { type Stage, ToolRunner } from "../genomics/pipeline/tool_runner.ts";
import { buildReference } from "../genomics/reference/build_reference.ts";
import { publicData } from "../tests/support/public_data.ts";
import { runCli } from "../tests/support/run_cli.ts";
import { tempDir } from "../tests/support/temp_dir.ts";
import { printHeader, printRow } from "./markdown_table.ts";

const PADDING = 50;

using dir = tempDir();
await using runner = new ToolRunner(dir.path, () => {});
const reference = await buildReference({
  out: `${dir.path}/reference`,
  fasta: inputFile(publicData("reads/reference-chr20/chr20.fa.gz")),
});
const fasta = reference.fastaPath;

printHeader("Reads", "Caller", "SNVs true / false / missed", "F1", "Indels true / false / missed", "F1");
for (const set of ["wgs", "exome"]) {
  const data = publicData(`reads/na12878-${set}`);
  const bed = `${data}/targets.bed`;
  const run = await runCli([
    "analyse",
    "--reference",
    reference.dir,
    "--targets",
    bed,
    "--out",
    dir.path,
    data,
  ]);
  if (run.code !== 0) throw new Error(run.stderr);

  const out = `${dir.path}/NA12878_${set}`;
  const bam = `${out}/alignments.bam`;
  const { targets } = await loadTargets(inputFile(bed), reference);
  const padded = dir.write("padded.bed", toBed(mergeTargets(targets, PADDING, reference.manifest.contigs)));
  const peers: Record<string, Stage[]> = {
    freebayes: [["freebayes", "-f", fasta, "-t", padded, bam]],
    bcftools: [["bcftools", "mpileup", "-f", fasta, "-T", padded, bam], ["bcftools", "call", "-mv"]],
  };
  const vcfs: Record<string, string> = { Readout: `${out}/variants.vcf.gz` };
  for (const [peer, stages] of Object.entries(peers)) {
    vcfs[peer] = `${out}/${peer}.vcf`;
    await runner.run(peer, ...stages, ["bcftools", "view", "-i", "QUAL>=20", "-o", vcfs[peer]]);
  }
  for (const [caller, calls] of Object.entries(vcfs)) {
    const within = [{ bed: `${data}/eval.bed` }, { bed, padding: PADDING }];
    const { snv, indel } = await scoreCalls({ calls, truth: `${data}/truth.vcf.gz`, fasta, within });
    printRow(`na12878-${set}`, caller, ...cells(snv), ...cells(indel));
  }
}

function cells({ found, falseCalls, missed, f1 }: Score): string[] {
  return [`${found} / ${falseCalls.length} / ${missed.length}`, f1.toFixed(3)];
}
