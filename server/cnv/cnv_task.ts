import { join } from "node:path";
import { assessMatrix, type CnvOptions } from "../../genomics/cnv/assess_matrix.ts";
import { readSampleCounts } from "../../genomics/cnv/count_matrix.ts";
import { writeCnvFiles } from "../../genomics/cnv/write_cnv_files.ts";
import type { InputFile } from "../../genomics/formats/input_file.ts";
import type { TaskContext } from "../jobs/tasks.ts";
import type { CnvResult } from "./store_cnv_result.ts";

interface Input extends CnvOptions {
  samples: { sampleId: number; file: InputFile }[];
  out: string;
}

export interface SampleResult extends CnvResult {
  sampleId: number;
  /** Holds its files. */
  folder: string;
}

/** Samples go by their ids here, so that one sample's files never name another. */
export default async function cnvTask(
  { samples, out, ...options }: Input,
  { emit }: TaskContext<SampleResult>,
): Promise<void> {
  const files = samples.map(({ sampleId, file }) => ({ name: String(sampleId), file }));
  for (const matrix of await readSampleCounts(files)) {
    for await (const result of assessMatrix(matrix, options)) {
      const folder = join(out, result.name);
      await writeCnvFiles(folder, result);
      await emit({
        sampleId: Number(result.name),
        folder,
        calls: result.calls,
        assessment: { ...result.assessment, referenceSampleIds: result.referenceSamples.map(Number) },
        genes: [...new Set(result.targets.flatMap(({ genes }) => genes.map(({ gene }) => gene)))].sort(),
      });
    }
  }
}
