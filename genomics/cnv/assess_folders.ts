import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { InputError } from "../formats/input_error.ts";
import { TARGET_COUNTS } from "../pipeline/layout.ts";
import { assessMatrix, type CnvOptions, type SampleCnvs } from "./assess_matrix.ts";
import { readSampleCounts } from "./count_matrix.ts";

/** The CNVs of the samples whose result folders are given. Each is named after its folder. */
export async function* assessFolders(folders: string[], options: CnvOptions): AsyncGenerator<SampleCnvs> {
  const files = folders.map((folder) => {
    const path = join(folder, TARGET_COUNTS);
    if (existsSync(path)) return { name: basename(resolve(folder)), file: { path, name: path } };
    throw new InputError(
      `${folder} has no ${TARGET_COUNTS}. Give a sample's folder from "readout analyse" with --targets.`,
    );
  });
  const twice = files.find(({ name }, index) => files.findIndex((other) => other.name === name) !== index);
  if (twice) throw new InputError(`Two folders are named ${twice.name}. Give each sample once.`);
  for (const matrix of await readSampleCounts(files)) yield* assessMatrix(matrix, options);
}
