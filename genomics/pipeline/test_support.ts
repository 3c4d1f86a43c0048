import type { Allele } from "../../contract/effects.ts";
import type { TempDir } from "../../tests/support/temp_dir.ts";
import { type InputFile, inputFile } from "../formats/input_file.ts";
import { readVcf } from "../formats/vcf/read_vcf.ts";
import { ensureAlignerIndex } from "../reference/aligner_index.ts";
import { buildReference } from "../reference/build_reference.ts";
import type { Reference } from "../reference/open_reference.ts";
import { alignReads } from "./align_reads.ts";
import { checkLanes } from "./check_lanes.ts";
import type { LineFilter } from "./filter_lines.ts";
import { QC_DIR, VCF } from "./layout.ts";
import { ToolRunner } from "./tool_runner.ts";

export interface TestCall {
  genotype: string;
  filter: string;
  depth: number;
  refDepth: number;
  vaf: number;
  abq: number;
  phaseSet?: string;
  splitReads: boolean;
}

/** A reference of the given sequences, for the pipeline's tests. */
export function testReference(dir: TempDir, sequences: Map<string, string>): Promise<Reference> {
  const fasta = dir.write(
    "genome.fa",
    [...sequences].map(([name, bases]) => `>${name}\n${bases}\n`).join(""),
  );
  return buildReference({ out: `${dir.path}/reference`, fasta: inputFile(fasta), synthetic: true });
}

/** Aligns one lane, and gives a runner whose folder holds the alignments. Only amplicons have a clipper. */
export async function alignInto(
  folder: string,
  reference: Reference,
  [r1, r2]: [InputFile, InputFile?] | InputFile[],
  { name = "trial", clipper }: { name?: string; clipper?: LineFilter } = {},
): Promise<ToolRunner> {
  await Deno.mkdir(`${folder}/${QC_DIR}`, { recursive: true });
  const runner = new ToolRunner(folder, () => {});
  await alignReads(runner, {
    name,
    lanes: await checkLanes(runner, { lanes: [{ lane: "L001", r1, r2 }] }),
    index: await ensureAlignerIndex(reference),
    markDuplicates: !clipper,
    clipper,
    threads: 1,
  });
  return runner;
}

/** The calls in an analysis folder, in the file's order. */
export async function readCalls(out: string): Promise<[Allele, TestCall][]> {
  const { records } = await readVcf(inputFile(`${out}/${VCF}`));
  return (await Array.fromAsync(records)).flat().map((record) => {
    const { contig, position, ref, alts: [alt], filter } = record;
    const first = (key: string): number => parseFloat(record.sampleValue(0, key)!);
    return [{ contig, position, ref, alt }, {
      genotype: record.sampleValue(0, "GT")!,
      filter,
      depth: first("DP"),
      refDepth: first("AD"),
      vaf: first("VAF"),
      abq: first("ABQ"),
      phaseSet: record.sampleValue(0, "PS"),
      splitReads: record.info("SR") !== undefined,
    }];
  });
}
