import { resolve } from "node:path";
import { BAM, GAPS, LOG, METRICS, QC_DIR, TARGET_COVERAGE, VCF } from "./layout.ts";

const SCRATCH_PREFIX = ".scratch-";
// The metrics come last: a folder that has them holds one whole analysis.
const RESULTS = [BAM, `${BAM}.bai`, VCF, `${VCF}.tbi`, TARGET_COVERAGE, GAPS, QC_DIR, METRICS];

export interface ResultsFolder extends AsyncDisposable {
  /** Where the work is done. It goes away, whatever happens. */
  scratch: string;
  log(text: string): void;
  /** Moves the results out of the scratch folder, over any earlier ones. */
  publish(): Promise<void>;
}

/** Opens `out` for a run. Earlier results stay until the new ones are complete. */
export async function openResultsFolder(folder: string): Promise<ResultsFolder> {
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
      await remove(`${out}/${QC_DIR}`);
      for (const name of RESULTS) await Deno.rename(`${scratch}/${name}`, `${out}/${name}`);
    },
    async [Symbol.asyncDispose](): Promise<void> {
      logFile.close();
      await remove(scratch);
    },
  };
}

async function remove(path: string): Promise<void> {
  try {
    await Deno.remove(path, { recursive: true });
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
}
