import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { FileStore } from "../files/file_store.ts";
import type { NamedKey } from "../files/named_keys.ts";
import { VERSION } from "../operations/version.ts";
import { ReferenceLibrary } from "../references/reference_library.ts";
import type { Settings } from "../settings.ts";
import { fileBytes, fileSha256, filesUnder } from "./backup_files.ts";
import { BackupWriter } from "./backup_writer.ts";
import { dumpDatabase } from "./dump_database.ts";
import { BACKUP_FORMAT, type Entry, FILES, type Manifest, REFERENCES } from "./manifest.ts";
import { openSource } from "./open_source.ts";

export interface BackupOptions {
  references: boolean;
  /** Go on without the stored files that are missing or damaged, and name them in the manifest. */
  skipLostFiles?: boolean;
  /** A backup with which unchanged files are shared. */
  earlier?: string;
  onProgress: (step: string) => void;
}

/** Writes the installation as it is at one moment into a new folder. Servers and workers may go on. */
export async function makeBackup(
  settings: Settings,
  folder: string,
  options: BackupOptions,
): Promise<Manifest> {
  const { onProgress } = options;
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() && readdirSync(folder).length > 0) {
    throw new Error(
      `${folder} is not empty. Give a new folder, or add --keep to collect dated backups in it.`,
    );
  }
  if (`${folder}/`.startsWith(`${settings.dataDir}/`)) {
    throw new Error(`${folder} is inside the data folder, and would be lost with it. Give one outside.`);
  }
  await using source = await openSource(settings, onProgress);
  await using writer = await BackupWriter.create(folder);
  if (options.earlier) await writer.shareWith(options.earlier);

  const { keys, ...database } = await dumpDatabase(source.db, writer, onProgress).catch((error) => {
    source.requireIntact();
    throw error;
  });
  const lostFiles = [];
  for (const [index, file] of keys.entries()) {
    onProgress(`File ${index + 1} of ${keys.length}`);
    if (!await copyStored(source.store, file, writer)) lostFiles.push(file.key);
  }
  source.requireIntact();
  if (lostFiles.length > 0 && !options.skipLostFiles) {
    throw new Error(
      `No backup was made: ${lostFiles.length} of ${keys.length} stored files are missing or damaged, such as ` +
        `${lostFiles[0]}. "readout doctor --checksums" names them. Put them back, or add --skip-lost-files.`,
    );
  }

  const library = new ReferenceLibrary(join(settings.dataDir, REFERENCES));
  const names = await library.names();
  for (const name of options.references ? names : []) {
    onProgress(`Reference ${name}`);
    await copyReference(library.folder(name), name, writer);
  }
  return await writer.finish({
    format: BACKUP_FORMAT,
    id: crypto.randomUUID(),
    version: VERSION,
    ...database,
    files: keys.length - lostFiles.length,
    lostFiles,
    references: options.references ? names : [],
    referencesLeftOut: options.references ? [] : names,
  });
}

/** Returns whether the file is as the database describes it. What a key holds never changes. */
async function copyStored(
  store: FileStore,
  { key, size, md5 }: NamedKey,
  writer: BackupWriter,
): Promise<boolean> {
  const expected = (entry: Entry): boolean =>
    entry.size === (size ?? entry.size) && entry.md5 === (md5 ?? entry.md5);
  if (await writer.reuse(FILES + key, expected)) return true;
  return await store.stat(key) !== undefined &&
    await writer.add(FILES + key, await store.read(key), expected);
}

/** The name of the current version sorts before the versions, so one that is built meanwhile does no harm. */
async function copyReference(folder: string, name: string, writer: BackupWriter): Promise<void> {
  const isFolder = (await Deno.stat(folder)).isDirectory;
  for await (const file of isFolder ? filesUnder(folder) : [""]) {
    const [source, path] = [join(folder, file), join(REFERENCES, name, file)];
    const unchanged = async ({ sha256 }: Entry): Promise<boolean> => sha256 === await fileSha256(source);
    if (!await writer.reuse(path, unchanged)) await writer.add(path, fileBytes(source));
  }
}
