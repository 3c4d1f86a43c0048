import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { resolve } from "node:path";
import { CNV_RESULT, CNV_TABLE, CNV_TARGETS } from "../cnv/write_cnv_files.ts";
import * as layout from "./layout.ts";

const SCRATCH_PREFIX = ".scratch-";
const { BAM, LOG, METRICS, QC_DIR, VCF } = layout;
const READ_RESULTS = [
  BAM,
  `${BAM}.bai`,
  VCF,
  `${VCF}.tbi`,
  layout.TARGET_COVERAGE,
  layout.GAPS,
  layout.HOTSPOTS,
  layout.TARGET_COUNTS,
  layout.MICROSATELLITES,
  // A later step writes these, and they must not outlive the reads that they came from.
  CNV_TABLE,
  CNV_TARGETS,
  CNV_RESULT,
];

export interface ResultsFolder extends AsyncDisposable {
  /** Where the work is done. It goes away, whatever happens. */
  scratch: string;
  log(text: string): void;
  /** Moves the results out of the scratch folder, over any earlier ones. */
  publish(): Promise<void>;
}

/**
 * Opens `out` for a run that writes some or all of `results`, beside its metrics and its tools' reports.
 * Earlier results stay until the new ones are complete.
 */
export async function openResultsFolder(folder: string, results = READ_RESULTS): Promise<ResultsFolder> {
  const out = resolve(folder);
  await Deno.mkdir(out, { recursive: true });
  for await (const { name } of Deno.readDir(out)) {
    if (name.startsWith(SCRATCH_PREFIX)) await remove(`${out}/${name}`);
  }
  // A new name each time, since a tool of a killed run may still be writing to the old one.
  const scratch = await Deno.makeTempDir({ dir: out, prefix: SCRATCH_PREFIX });
  await Deno.mkdir(`${scratch}/${QC_DIR}`);
  const logFile = await Deno.create(`${out}/${LOG}`);
  const encoder = new TextEncoder();
  return {
    scratch,
    log(text: string): void {
      try {
        logFile.writeSync(encoder.encode(`${new Date().toISOString()} ${text}\n`));
      } catch {
        // On a full disk the tools fail too, and their error is the one to report.
      }
    },
    async publish(): Promise<void> {
      await remove(`${out}/${METRICS}`);
      // The metrics come last: a folder that has them holds one whole analysis.
      for (const name of [...results, QC_DIR, METRICS]) {
        await remove(`${out}/${name}`);
        if (existsSync(`${scratch}/${name}`)) await Deno.rename(`${scratch}/${name}`, `${out}/${name}`);
      }
    },
    async [Symbol.asyncDispose](): Promise<void> {
      logFile.close();
      await remove(scratch);
    },
  };
}

function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true });
}
