import { join } from "node:path";
import { type FileGroups, groupFiles, parseFileName, type SampleFiles } from "../../contract/read_files.ts";
import { InputError } from "../formats/input_error.ts";
import { type InputFile, inputFile } from "../formats/input_file.ts";
import type { Lane } from "./check_lanes.ts";

/** Groups files, and the files directly in folders, into samples. */
export async function findSamples(paths: string[]): Promise<FileGroups<InputFile>> {
  const files = new Set<string>();
  for (const path of paths) {
    // A path that cannot be read is reported with its sample.
    const isFolder = await Deno.stat(path).then((info) => info.isDirectory, () => false);
    if (!isFolder) {
      files.add(join(path));
      continue;
    }
    for await (const entry of Deno.readDir(path)) {
      if (!entry.isDirectory) files.add(join(path, entry.name));
    }
  }
  const { vcfs = [], others = [] } = Object.groupBy(
    [...files].map(inputFile),
    ({ name }) => parseFileName(name).kind === "vcf" ? "vcfs" : "others",
  );
  const { samples, setAside } = groupFiles(others);
  const reason = 'It holds calls, not reads: give it to "readout annotate".';
  return { samples, setAside: [...setAside, ...vcfs.map((file) => ({ file, reason }))] };
}

/** The lanes of a sample that is ready for analysis. */
export function readyLanes({ lanes, missing, conflict }: SampleFiles<InputFile>): Lane[] {
  if (conflict) throw new InputError(conflict);
  if (missing.length > 0) {
    throw new InputError(
      `A mate is missing: ${
        missing.join(", ")
      }. Add it, or name single-end reads without R1 (sample.fastq.gz).`,
    );
  }
  return lanes.map(({ lane, r1, r2 }) => ({ lane, r1: r1!, r2 }));
}
