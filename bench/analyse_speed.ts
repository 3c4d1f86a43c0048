// Times `readout analyse` on simulated capture reads, beside the same tools in a plain shell script.
// Usage: deno run -A bench/analyse_speed.ts [PAIRS]
import { inputFile } from "../genomics/formats/input_file.ts";
import { Genome } from "../genomics/genome/genome.ts";
import { loadTargets, mergeTargets, toBed } from "../genomics/pipeline/targets.ts";
import { findProgram } from "../genomics/pipeline/tools.ts";
import { ensureAlignerIndex } from "../genomics/reference/aligner_index.ts";
import { buildReference } from "../genomics/reference/build_reference.ts";
import { Random } from "../genomics/simulate/random.ts";
import { simulateReads } from "../genomics/simulate/simulate_reads.ts";
import { publicData } from "../tests/support/public_data.ts";
import { CLI_MAIN } from "../tests/support/run_cli.ts";
import { tempDir } from "../tests/support/temp_dir.ts";

const PAIRS = Number(Deno.args[0] ?? 500_000);
const SHELL_SCRIPT = `
fastp -i S_R1.fastq.gz -I S_R2.fastq.gz --stdout -w 1 --dont_eval_duplication |
  bwa mem -t 2 -p -R '@RG\\tID:1\\tSM:S' "$INDEX" - | samtools fixmate -m -u - - |
  samtools sort -@ 2 -u | samtools markdup -@ 2 - s.bam
samtools index s.bam
for half in 0 1; do
  split -n r/$((half + 1))/2 padded.bed > $half.bed
  freebayes -f "$FASTA" -t $half.bed -m 20 -q 13 --genotype-qualities s.bam > $half.vcf &
done
samtools depth -a -s -J -Q 20 -q 13 -b targets.bed s.bam > depth.tsv
(samtools view -H s.bam | grep -E '^@(HD|SQ)'; awk -v OFS='\\t' '{ print $1, $2 + 1, $3, "+", NR }' targets.bed) > t.interval_list
$PICARD CollectHsMetrics -I s.bam -R "$FASTA" -BI t.interval_list -TI t.interval_list -O hs.txt --PER_TARGET_COVERAGE t.txt
wait
bcftools concat 0.vcf 1.vcf | bcftools norm -m -any -f "$FASTA" | bcftools sort -Oz -o s.vcf.gz
bcftools index -t s.vcf.gz`;

using dir = tempDir();
const reference = await buildReference({
  out: `${dir.path}/reference`,
  fasta: inputFile(publicData("reads/reference-chr20/chr20.fa.gz")),
});
const { contigs } = reference.manifest;
const coding = await loadTargets(inputFile(publicData("reads/reference-chr20/cds.mane.bed")), reference);
const targets = mergeTargets(coding.targets, 0, contigs);
dir.write("targets.bed", toBed(targets));
dir.write("padded.bed", toBed(mergeTargets(targets, 50, contigs)));

using genome = Genome.open(reference.fastaPath);
const variants = targets.filter((_, index) => index % 3 === 0).map(({ contig, start }, index) => {
  const ref = genome.bases(contig, start + 1, start + (index % 8 === 0 ? 4 : 1));
  const alt = ref.length > 1 ? ref[0] : ref === "A" ? "G" : "A";
  return { allele: { contig, position: start + 1, ref, alt }, genotype: "0|1" as const };
});
const files = { r1: `${dir.path}/S_R1.fastq.gz`, r2: `${dir.path}/S_R2.fastq.gz` };
const simulate = (depth: number): Promise<{ pairs: number }> =>
  simulateReads({ genome, targets, variants, depth, random: new Random(1), ...files });
const { pairs } = await simulate(20 * PAIRS / (await simulate(20)).pairs);

const env = {
  INDEX: await ensureAlignerIndex(reference),
  FASTA: reference.fastaPath,
  PICARD: await findProgram("picard") ?? "picard",
  DENO: Deno.execPath(),
  CLI_MAIN,
};
const shell = await time(SHELL_SCRIPT);
const readout = await time(
  '"$DENO" run -A "$CLI_MAIN" analyse --reference reference --targets targets.bed --out out --threads 2 S_R?.fastq.gz',
);
console.log(`${pairs} pairs on ${targets.length} targets, 2 threads`);
for (const kind of ["wall", "cpu"] as const) {
  const ratio = (readout[kind] / shell[kind]).toFixed(2);
  console.log(
    `${kind}: Readout ${readout[kind].toFixed(1)} s, shell ${shell[kind].toFixed(1)} s, ratio ${ratio}`,
  );
}

async function time(script: string): Promise<{ wall: number; cpu: number }> {
  const args = ["-c", `set -eo pipefail; TIMEFORMAT='%R %U %S'; time {\n${script}\n}`];
  const result = await new Deno.Command("bash", { args, cwd: dir.path, env: { ...env, LC_ALL: "C" } })
    .output();
  const log = new TextDecoder().decode(result.stderr).trim();
  if (!result.success) throw new Error(log);
  const [wall, user, system] = log.split("\n").at(-1)!.split(" ").map(Number);
  return { wall, cpu: user + system };
}
