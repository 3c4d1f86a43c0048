import { resolve } from "node:path";
import type { ReadCounts } from "../../contract/metrics.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { detectCompression } from "../formats/read_bytes.ts";
import type { CheckedLane, Lane } from "./check_lanes.ts";
import type { LineFilter } from "./filter_lines.ts";
import { BAM, qcFile } from "./layout.ts";
import type { Stage, ToolRunner } from "./tool_runner.ts";

export interface AlignOptions {
  name: string;
  lanes: CheckedLane[];
  index: string;
  markDuplicates: boolean;
  /** Takes the aligner's SAM lines, in which mates follow each other. */
  clipper?: LineFilter;
  threads: number;
}

interface FastpCounts {
  total_reads: number;
  total_bases: number;
  q20_bases: number;
  q30_bases: number;
  gc_content: number;
}

type FastpSummary = Record<"before_filtering" | "after_filtering", FastpCounts>;

// bwa estimates insert sizes batch by batch, and by default sizes its batches by the number of threads.
const BATCH_BASES = "20000000";
const TRUSEQ_ADAPTER = "AGATCGGAAGAGC";

/** Trims and aligns each lane under its own read group, into one sorted and indexed BAM. */
export async function alignReads(
  runner: ToolRunner,
  options: AlignOptions,
): Promise<{ raw: ReadCounts; trimmed: ReadCounts }> {
  const { lanes, markDuplicates, name } = options;
  const threads = ["-@", String(options.threads)];
  const finish: Stage = markDuplicates
    ? ["samtools", "markdup", ...threads, "-T", "markdup", "-", BAM]
    : ["samtools", "view", ...threads, "-o", BAM, "-"];
  const parts = lanes.map((_, index) => `lane_${index + 1}.bam`);
  const summaries: FastpSummary[] = [];
  for (const [index, lane] of lanes.entries()) {
    const sort: Stage = ["samtools", "sort", ...threads, "-m", "512M", "-T", "sort"];
    const rest: Stage[] = lanes.length === 1
      ? [[...sort, "-u"], finish]
      : [[...sort, "-l1", "-o", parts[index]]];
    const id = lanes.filter((other) => other.lane === lane.lane).length > 1 || !lane.lane
      ? `${lane.lane}${index + 1}`
      : lane.lane;
    const report = qcFile(lanes.length === 1 ? name : `${name}_${id}`, "fastp.json");
    await runner.run(
      "Aligning",
      await trim(runner.folder, lane, `lane_${index + 1}`, report),
      align(options, id, lane.facts.paired),
      ...options.clipper ? [options.clipper] : [],
      ["samtools", "fixmate", "-m", "-u", "-", "-"],
      ...rest,
    );
    summaries.push(await readSummary(`${runner.folder}/${report}`, lane));
  }
  if (lanes.length > 1) {
    await runner.run("Merging lanes", ["samtools", "merge", "-u", "-", ...parts], finish);
    await Promise.all(parts.map((part) => Deno.remove(`${runner.folder}/${part}`)));
  }
  await runner.run("Indexing the alignments", ["samtools", "index", ...threads, BAM]);
  return {
    raw: addUp(summaries.map((summary) => summary.before_filtering)),
    trimmed: addUp(summaries.map((summary) => summary.after_filtering)),
  };
}

async function trim(folder: string, { r1, r2 }: Lane, stem: string, report: string): Promise<Stage> {
  // fastp trusts the extension, so each file gets a name that is true to its bytes.
  async function link(file: InputFile, read: string): Promise<string> {
    const name = `${stem}_${read}.fastq${await detectCompression(file) === "none" ? "" : ".gz"}`;
    await Deno.symlink(resolve(file.path), `${folder}/${name}`);
    return name;
  }
  // Left to guess a single read's adapter, fastp takes the commonest sequence, which in a panel is a target.
  const mate = r2 ? ["--in2", await link(r2, "R2")] : ["--adapter_sequence", TRUSEQ_ADAPTER];
  // One worker keeps the reads in order, and still outruns the aligner.
  const settings = ["--thread", "1", "--dont_eval_duplication", "--html", "/dev/null", "--json", report];
  return ["fastp", "--in1", await link(r1, "R1"), ...mate, "--stdout", ...settings];
}

function align({ name, index, threads }: AlignOptions, lane: string, paired: boolean): Stage {
  const [sample, id] = [name, lane].map(headerValue);
  const readGroup = `@RG\\tID:${id}\\tSM:${sample}\\tLB:${sample}\\tPL:ILLUMINA`;
  const settings = ["-t", String(threads), "-K", BATCH_BASES, "-v", "2", "-R", readGroup];
  return ["bwa", "mem", ...settings, ...paired ? ["-p"] : [], index, "-"];
}

/** A name as a SAM or VCF header can hold it. */
export function headerValue(name: string): string {
  return name.replace(/[\p{Cc}\\]/gu, "_");
}

async function readSummary(path: string, { r1, facts }: CheckedLane): Promise<FastpSummary> {
  // Further down, fastp writes its command line unescaped and may write `nan`, so only the summary is parsed.
  const text = await Deno.readTextFile(path);
  // It ends with exit code 0 even so, and by now another run may have freed the disk.
  if (!text.trimEnd().endsWith("\n}")) {
    throw new Error("fastp's report is cut short: No space left on device.");
  }
  const section = (key: string): FastpCounts =>
    JSON.parse(new RegExp(`"${key}":\\s*(\\{[^}]*\\})`).exec(text)![1].replace(/-?nan/g, "0"));
  const summary = {
    before_filtering: section("before_filtering"),
    after_filtering: section("after_filtering"),
  };
  // fastp stops early, with exit code 0, at some things that it cannot read.
  const expected = facts.reads * (facts.paired ? 2 : 1);
  if (summary.before_filtering.total_reads !== expected) {
    throw new InputError(
      `fastp read ${summary.before_filtering.total_reads} of the ${expected} reads in ${r1.name}` +
        `${facts.paired ? " and its mate" : ""}. Unpack the reads, compress them again with gzip, and retry.`,
    );
  }
  return summary;
}

function addUp(lanes: FastpCounts[]): ReadCounts {
  const sum = (value: (lane: FastpCounts) => number): number => lanes.reduce((n, lane) => n + value(lane), 0);
  const bases = sum((lane) => lane.total_bases);
  return {
    reads: sum((lane) => lane.total_reads),
    bases,
    q20Fraction: sum((lane) => lane.q20_bases) / (bases || 1),
    q30Fraction: sum((lane) => lane.q30_bases) / (bases || 1),
    gcFraction: sum((lane) => lane.gc_content * lane.total_bases) / (bases || 1),
  };
}
