import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { MIN_CNV_SAMPLES } from "../../contract/cnv_words.ts";
import { counted } from "../../contract/format.ts";
import { assessFolders } from "../../genomics/cnv/assess_folders.ts";
import { assessMatrix, type CnvOptions, type SampleCnvs } from "../../genomics/cnv/assess_matrix.ts";
import { readCountMatrix } from "../../genomics/cnv/count_matrix.ts";
import { CNV_COLUMNS, cnvCells, writeCnvFiles } from "../../genomics/cnv/write_cnv_files.ts";
import { inputFile } from "../../genomics/formats/input_file.ts";
import { TARGET_COUNTS } from "../../genomics/pipeline/layout.ts";
import { openReference } from "../../genomics/reference/open_reference.ts";

export interface CnvFlags {
  reference?: string;
  assembly: string;
  type: "germline" | "somatic";
  out?: string;
  json?: boolean;
}

export async function assessCnvs(inputs: string[], options: CnvFlags): Promise<void> {
  const settings = {
    ...options,
    reference: options.reference === undefined ? undefined : await openReference(options.reference),
  };
  const isMatrix = inputs.length === 1 && !(await Deno.stat(inputs[0]).catch(() => undefined))?.isDirectory;
  const results = isMatrix
    ? assessMatrix(await readCountMatrix(inputFile(inputs[0])), settings)
    : assessFolders(inputs, settings);
  const samples = [];
  for await (const result of results) {
    // A column's title is not a path.
    if (options.out) await writeCnvFiles(join(options.out, result.name.replace(/[/\\]|^\./g, "_")), result);
    console.error(summarise(result));
    samples.push({ ...result, targets: undefined });
  }
  if (!samples.some(({ assessment, calls }) => assessment.assessed || calls.length > 0)) {
    throw new Error("Copy number could not be assessed in any sample.");
  }
  const rows = samples.flatMap(({ name, calls }) => calls.map((call) => [name, ...cnvCells(call)]));
  console.log(
    options.json
      ? JSON.stringify(samples, null, 2)
      : [["sample", ...CNV_COLUMNS], ...rows].map((cells) => cells.join("\t")).join("\n"),
  );
}

/** For `readout analyse`: with enough samples, writes each one's CNVs into its result folder. */
export async function writeRunCnvs(folders: string[], options: CnvOptions): Promise<void> {
  const usable = folders.filter((folder) => existsSync(join(folder, TARGET_COUNTS)));
  if (usable.length === 0) return;
  if (usable.length < MIN_CNV_SAMPLES) {
    console.error(`Copy number was not assessed: that needs at least ${MIN_CNV_SAMPLES} samples.`);
    return;
  }
  for await (const result of assessFolders(usable, options)) {
    await writeCnvFiles(usable.find((folder) => basename(resolve(folder)) === result.name)!, result);
    console.error(summarise(result));
  }
}

function summarise({ name, assessment, calls, referenceSamples }: SampleCnvs): string {
  const { reason, warnings, correlation, unassessedCount, targetCount } = assessment;
  return [
    reason
      ? `warning: copy number was not assessed. ${reason}`
      : `${counted(calls.length, "CNV")} against ${referenceSamples.length} samples (correlation ${
        correlation ?? "unknown"
      }); ` +
        `a loss of one copy on a single target would be missed on ${unassessedCount} of ${targetCount}`,
    ...warnings.map((warning) => `warning: ${warning}`),
  ].map((line) => `${name}: ${line}`).join("\n");
}
