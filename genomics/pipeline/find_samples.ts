import { basename, join } from "node:path";
import { groupFiles, type SampleFiles } from "../../contract/read_files.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import type { Lane } from "./align_reads.ts";

/** Groups files, and the files directly in folders, into samples. */
export async function findSamples(paths: string[]): Promise<ReturnType<typeof groupFiles<InputFile>>> {
  const files = new Set<string>();
  for (const path of paths) {
    // A path that cannot be read is reported with its sample.
    const isFolder = await Deno.stat(path).then((info) => info.isDirectory, () => false);
    if (!isFolder) files.add(join(path));
    else {for await (const entry of Deno.readDir(path)) {
        if (!entry.isDirectory) files.add(join(path, entry.name));
      }}
  }
  return groupFiles([...files].map((path) => ({ path, name: basename(path) })));
}

/** The lanes of a sample that is ready for analysis. */
export function readyLanes({ lanes, missing, conflict, vcf }: SampleFiles<InputFile>): Lane[] {
  if (conflict) throw new InputError(conflict);
  if (vcf) throw new InputError(`${vcf.name} holds calls, not reads. Give it to "readout annotate".`);
  if (missing.length > 0) {
    throw new InputError(
      `A mate is missing: ${
        missing.join(", ")
      }. Add it, or name single-end reads without R1 (sample.fastq.gz).`,
    );
  }
  return lanes.map(({ lane, r1, r2 }) => ({ lane, r1: r1!, r2 }));
}
