// Takes simulated capture reads to a reviewable sample through the server, beside the same tools in a shell script.
// Usage: deno run -A bench/pipeline.ts [PAIRS] [REFERENCE BED]
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { formatCount } from "../genomics/formats/format_count.ts";
import { inputFile } from "../genomics/formats/input_file.ts";
import type { Target } from "../genomics/formats/read_targets.ts";
import { Genome } from "../genomics/genome/genome.ts";
import { loadTargets, mergeTargets, toBed } from "../genomics/pipeline/targets.ts";
import { findProgram } from "../genomics/pipeline/tools.ts";
import { ensureAlignerIndex } from "../genomics/reference/aligner_index.ts";
import { buildReference } from "../genomics/reference/build_reference.ts";
import { findReference, openReference, type Reference } from "../genomics/reference/open_reference.ts";
import { Random } from "../genomics/simulate/random.ts";
import { simulateReads } from "../genomics/simulate/simulate_reads.ts";
import { publicData } from "../tests/support/public_data.ts";
import { tempDir } from "../tests/support/temp_dir.ts";
import { startLab } from "./lab.ts";
import { printResults, type Result } from "./result.ts";

const PAIRS = 500_000;
const TARGET_RATIO = 1.15;
/** A virtual machine's speed drifts by more than the target allows, so the two take turns and their medians count. */
const ROUNDS = 3;
const PADDING = 50;
const TRIAL_DEPTH = 20;
const SHELL_SCRIPT = `
fastp -i S_R1.fastq.gz -I S_R2.fastq.gz --stdout -w 1 --dont_eval_duplication |
  bwa mem -t 2 -p -R '@RG\\tID:1\\tSM:S' "$INDEX" - | samtools fixmate -m -u - - |
  samtools sort -@ 2 -u | samtools markdup -@ 2 - s.bam
samtools index s.bam
for half in 0 1; do
  split -n l/$((half + 1))/2 padded.bed > $half.bed
  freebayes -f "$FASTA" -t $half.bed -m 20 -q 13 --genotype-qualities s.bam > $half.vcf &
done
samtools depth -a -s -J -Q 20 -q 13 -b targets.bed s.bam > depth.tsv
(samtools view -H s.bam | grep -E '^@(HD|SQ)'; awk -v OFS='\\t' '{ print $1, $2 + 1, $3, "+", NR }' targets.bed) > t.interval_list
$PICARD CollectHsMetrics -I s.bam -R "$FASTA" -BI t.interval_list -TI t.interval_list -O hs.txt --PER_TARGET_COVERAGE t.txt
wait
bcftools concat 0.vcf 1.vcf | bcftools norm -m -any -f "$FASTA" | bcftools sort -Oz -o s.vcf.gz
bcftools index -t s.vcf.gz`;

interface Timing {
  seconds: number;
  cpu: number;
}

interface Panel {
  /** A reference's folder. */
  reference: string;
  bed: string;
}

/** Both get two threads. By default the panel is the coding exons of chromosome 20, from the public test data. */
export async function benchPipeline(wantedPairs = PAIRS, given?: Panel): Promise<Result[]> {
  const panel = given ?? await chromosome20();
  const reference = await openReference(panel.reference);
  const { contigs } = reference.manifest;
  using dir = tempDir();
  const targets = mergeTargets((await loadTargets(inputFile(panel.bed), reference)).targets, 0, contigs);
  const bed = dir.write("targets.bed", toBed(targets));
  dir.write("padded.bed", toBed(mergeTargets(targets, PADDING, contigs)));
  const files = { r1: `${dir.path}/S_R1.fastq.gz`, r2: `${dir.path}/S_R2.fastq.gz` };
  const pairs = await writeReads(reference, targets, wantedPairs, files);

  const tools = {
    INDEX: await ensureAlignerIndex(reference),
    FASTA: reference.fastaPath,
    PICARD: await findProgram("picard") ?? "picard",
  };
  const [theirs, ours]: Timing[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    theirs.push(await timeScript(dir.path, tools));
    ours.push(await timeServer({ reference: panel.reference, bed }, Object.values(files)));
    console.error(`Shell script ${describe(theirs[round])}, Readout ${describe(ours[round])}`);
  }
  const [shell, readout] = [theirs, ours].map((all) =>
    all.sort((a, b) => a.seconds - b.seconds)[ROUNDS >> 1]
  );
  const ratio = readout.seconds / shell.seconds;
  return [{
    work: `FASTQ to reviewable sample, ${formatCount(pairs)} pairs`,
    measured: `${describe(readout)}; ${ratio.toFixed(2)} times`,
    beside: `shell script ${describe(shell)}`,
    target: `<= ${TARGET_RATIO} times`,
    holds: ratio <= TARGET_RATIO,
  }];
}

async function timeServer({ reference, bed }: Panel, reads: string[]): Promise<Timing> {
  await using lab = await startLab({ environment: { READOUT_THREADS: "2" } });
  const projectId = await lab.addProject("panel", { reference, targets: bed });
  const sampleId = await lab.upload(projectId, reads);
  await lab.idle();
  const { seconds, cpu } = await lab.analyse(projectId, sampleId);
  return { seconds, cpu: cpu.server + cpu.tasks + cpu.database };
}

function describe({ seconds, cpu }: Timing): string {
  return `${seconds.toFixed(1)} s (CPU ${cpu.toFixed(0)} s)`;
}

/** Kept between runs, since its aligner's index takes a minute or two. */
async function chromosome20(): Promise<Panel> {
  const source = publicData("reads/reference-chr20");
  if (!existsSync(source)) {
    throw new Error(`There is no public test data at ${source}. Set READOUT_TEST_DATA.`);
  }
  const out = `${tmpdir()}/readout-bench/chr20`;
  if (!await findReference(out)) {
    const [fasta, genes] = ["chr20.fa.gz", "genes.mane.gff3.gz"].map((name) =>
      inputFile(`${source}/${name}`)
    );
    await buildReference({ out, fasta, genes });
  }
  return { reference: out, bed: `${source}/cds.mane.bed` };
}

/** With a variant in every third target. Gives the number of pairs, which is near the wanted one. */
async function writeReads(
  reference: Reference,
  targets: Target[],
  wantedPairs: number,
  files: { r1: string; r2: string },
): Promise<number> {
  using genome = Genome.open(reference.fastaPath);
  const variants = targets.filter((_, index) => index % 3 === 0).map(({ contig, start }, index) => {
    const ref = genome.bases(contig, start + 1, start + (index % 8 === 0 ? 4 : 1));
    const alt = ref.length > 1 ? ref[0] : ref === "A" ? "G" : "A";
    return { allele: { contig, position: start + 1, ref, alt }, genotype: "0|1" as const };
  });
  const simulate = async (depth: number): Promise<number> =>
    (await simulateReads({ genome, targets, variants, depth, random: new Random(1), ...files })).pairs;
  return await simulate(TRIAL_DEPTH * wantedPairs / await simulate(TRIAL_DEPTH));
}

async function timeScript(
  cwd: string,
  env: Record<string, string>,
): Promise<Timing> {
  const args = ["-c", `set -eo pipefail; TIMEFORMAT='%R %U %S'; time {\n${SHELL_SCRIPT}\n}`];
  const result = await new Deno.Command("bash", { args, cwd, env: { ...env, LC_ALL: "C" } }).output();
  const log = new TextDecoder().decode(result.stderr).trim();
  if (!result.success) throw new Error(log);
  const [seconds, user, system] = log.split("\n").at(-1)!.split(" ").map(Number);
  return { seconds, cpu: user + system };
}

if (import.meta.main) {
  const [pairs = PAIRS, reference, bed] = Deno.args;
  printResults(await benchPipeline(Number(pairs), bed ? { reference: resolve(reference), bed } : undefined));
}
