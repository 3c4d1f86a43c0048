import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { MicrobiomeMetrics } from "../../contract/microbiome_metrics.ts";
import { type InputFile, inputFile } from "../formats/input_file.ts";
import type { Lane } from "../pipeline/check_lanes.ts";
import type { ToolRunner } from "../pipeline/tool_runner.ts";
import { AMPLICONS } from "./layout.ts";
import { probeReads, readFastq } from "./read_fastq.ts";
import { planTrimming, trimRead } from "./trim_reads.ts";
import { vsearch } from "./vsearch.ts";

/** Below this, merging would favour the taxa whose amplicons are short. */
const MIN_MERGED_SHARE = 0.5;
const PROBE_SIZE = 1000;

export interface Amplicons {
  reads: MicrobiomeMetrics["reads"];
  kept: number;
  losses: { unmerged: number; tooShort: number; lowQuality: number };
  warnings: string[];
}

interface Sample {
  lanes: Lane[];
  inputReads: number;
  threads: number;
  signal?: AbortSignal;
}

/** Merges, trims and filters a sample's reads into one FASTA. */
export async function prepareAmplicons(runner: ToolRunner, sample: Sample): Promise<Amplicons> {
  const { lanes, inputReads } = sample;
  const { files, count, merged, warnings } = await chooseReads(runner, sample);
  const trimming = planTrimming(await probeReads(files, count, PROBE_SIZE), merged);
  const losses = { unmerged: inputReads - count, tooShort: 0, lowQuality: 0 };
  let kept = 0;
  async function* fasta(): AsyncGenerator<string> {
    for await (const reads of readFastq(files)) {
      sample.signal?.throwIfAborted();
      let text = "";
      for (const read of reads) {
        const trimmed = trimRead(read, trimming);
        if ("lost" in trimmed) losses[trimmed.lost]++;
        else text += `>${++kept}\n${trimmed.bases}\n`;
      }
      yield text;
    }
  }
  await writeFile(`${runner.folder}/${AMPLICONS}`, fasta());
  const { primers: { start, end }, cutTo } = trimming;
  const primers = [...new Set([...start, ...end].map(({ name }) => name))];
  runner.log(
    `Primers removed: ${primers.join(", ") || "none found"}. ${kept} reads pass the quality filter.`,
  );
  return { reads: { lanes: lanes.length, merged, cutTo, primers }, kept, losses, warnings };
}

async function chooseReads(
  runner: ToolRunner,
  { lanes, inputReads, threads }: Sample,
): Promise<{ files: InputFile[]; count: number; merged: boolean; warnings: string[] }> {
  const firstReads = { files: lanes.map(({ r1 }) => r1), count: inputReads, merged: false };
  if (lanes.every(({ r2 }) => !r2)) return { ...firstReads, warnings: [] };
  if (lanes.some(({ r2 }) => !r2)) {
    return {
      ...firstReads,
      warnings: ["Only some lanes are paired, so the first reads alone were analysed."],
    };
  }

  const files: InputFile[] = [];
  let count = 0;
  for (const [index, { r1, r2 }] of lanes.entries()) {
    const lane = `lane_${index + 1}`;
    // The log is the user's to read, and must not show where the server keeps its files.
    await Deno.symlink(resolve(r1.path), `${runner.folder}/${lane}_R1`);
    await Deno.symlink(resolve(r2!.path), `${runner.folder}/${lane}_R2`);
    await runner.save(
      "Merging pairs",
      `${lane}.fastq`,
      vsearch(
        `--fastq_mergepairs ${lane}_R1 --reverse ${lane}_R2 --fastqout - --fastq_allowmergestagger`,
        `--fastq_maxdiffs 30 --fastq_qmax 93 --threads ${threads}`,
      ),
    );
    const file = inputFile(`${runner.folder}/${lane}.fastq`);
    if ((await Deno.stat(file.path)).size > 0) files.push(file);
  }
  for await (const reads of readFastq(files)) count += reads.length;
  if (count >= MIN_MERGED_SHARE * inputReads) return { files, count, merged: true, warnings: [] };
  const warning =
    `Only ${Math.floor(100 * count / inputReads)}% of the pairs overlap, so the first reads alone ` +
    "were analysed. Fewer genera may be named, and diversity may read lower.";
  return { ...firstReads, warnings: [warning] };
}
