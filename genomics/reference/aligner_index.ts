import { existsSync } from "node:fs";
import { ALIGNER_DIR } from "./layout.ts";
import { lockFolder } from "./lock_folder.ts";
import { type Reference, requireGenome } from "./open_reference.ts";
import { stagingFolder } from "./staging_folder.ts";

/** Returns the prefix for `bwa mem`. The index is made on first use, once, however many ask at a time. */
export async function ensureAlignerIndex(
  reference: Reference,
  onProgress?: (message: string) => void,
): Promise<string> {
  requireGenome(reference, "Aligning reads");
  const dir = `${reference.dir}/${ALIGNER_DIR}`;
  const prefix = `${dir}/genome`;
  if (existsSync(dir)) return prefix;

  using _lock = await lockFolder(
    reference.dir,
    () => onProgress?.("Waiting for the aligner's index, which another analysis is making"),
  );
  if (existsSync(dir)) return prefix;
  onProgress?.("Making the aligner's index (once; about an hour for a whole human genome)");
  await using staging = await stagingFolder(reference.dir);
  await runBwaIndex(reference.fastaPath, `${staging.path}/genome`);
  await Deno.rename(staging.path, dir);
  return prefix;
}

async function runBwaIndex(fastaPath: string, prefix: string): Promise<void> {
  let result: Deno.CommandOutput;
  try {
    result = await new Deno.Command("bwa", { args: ["index", "-p", prefix, fastaPath] }).output();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new Error('The aligner\'s index needs bwa. Install it with "apt-get install bwa".');
  }
  if (result.success) return;
  const lastLine = new TextDecoder().decode(result.stderr).trim().split("\n").at(-1);
  throw new Error(`bwa index failed (${result.signal ?? `exit code ${result.code}`}): ${lastLine}`);
}
