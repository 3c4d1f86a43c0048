import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileSha256, filesUnder } from "./backup_files.ts";
import { readContents } from "./contents.ts";
import { CONTENTS, type Entry, JOBS, MANIFEST, type Manifest, readManifest, tablePath } from "./manifest.ts";
import { countLines, tableBytes } from "./table_rows.ts";

const FAULTS_SHOWN = 20;

/** Reads every byte of a backup, and throws an error that names what is wrong with it. */
export async function verifyBackup(folder: string, onProgress: (step: string) => void): Promise<Manifest> {
  const manifest = await readManifest(folder);
  const faults = await Array.fromAsync(faultsOf(folder, manifest, onProgress));
  if (faults.length === 0) return manifest;
  const more = faults.length > FAULTS_SHOWN ? [`and ${faults.length - FAULTS_SHOWN} more`] : [];
  throw new Error(
    [`The backup in ${folder} is damaged:`, ...faults.slice(0, FAULTS_SHOWN), ...more].join("\n  ") +
      "\nCopy it again from where it came, or use another.",
  );
}

async function* faultsOf(
  folder: string,
  manifest: Manifest,
  onProgress: (step: string) => void,
): AsyncGenerator<string> {
  if (!existsSync(join(folder, CONTENTS))) return yield `${CONTENTS} is missing`;
  if (await fileSha256(join(folder, CONTENTS)) !== manifest.contentsSha256) {
    return yield `${CONTENTS} has been changed`;
  }
  const listed = new Set([MANIFEST, CONTENTS]);
  const tables = new Map(manifest.tables.map((table) => [tablePath(table.name), table]));
  for await (const entry of readContents(folder)) {
    onProgress(`Checking ${entry.path}`);
    listed.add(entry.path);
    const fault = await fileFault(folder, entry, tables.get(entry.path))
      .catch((error) => `cannot be read: ${error.message}`);
    if (fault) yield `${entry.path} ${fault}`;
  }
  for (const path of [...tables.keys(), JOBS]) if (!listed.has(path)) yield `${path} is not in ${CONTENTS}`;
  for await (const path of filesUnder(folder)) if (!listed.has(path)) yield `${path} does not belong to it`;
}

async function fileFault(
  folder: string,
  { path, size, sha256 }: Entry,
  table?: Manifest["tables"][number],
): Promise<string | undefined> {
  if (!existsSync(join(folder, path))) return "is missing";
  const found = await Deno.stat(join(folder, path));
  if (found.size < size) return `is cut short: ${found.size} of ${size} bytes`;
  if (await fileSha256(join(folder, path)) !== sha256) return "has been changed";
  if (!table) return;
  let rows = 0;
  for await (const chunk of tableBytes(folder, table.name)) rows += countLines(chunk);
  if (rows !== table.rows) return `has ${rows} rows in place of ${table.rows}`;
}
