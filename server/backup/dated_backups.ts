import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Settings } from "../settings.ts";
import { fileSha256 } from "./backup_files.ts";
import { removeAbandoned } from "./backup_writer.ts";
import { type BackupOptions, makeBackup } from "./make_backup.ts";
import { CONTENTS, type Manifest, readManifest, UNFINISHED } from "./manifest.ts";

const DATED = /^readout-\d{8}T\d{6}Z$/;

/** Adds a backup to a folder of dated ones, and only then removes all but the newest `keep`. */
export async function addDatedBackup(
  settings: Settings,
  collection: string,
  keep: number,
  options: BackupOptions,
): Promise<{ folder: string; manifest: Manifest }> {
  const names = (await readdir(collection).catch(() => [])).sort();
  for (const name of names.filter((name) => name.endsWith(UNFINISHED))) {
    if (DATED.test(name.slice(0, -UNFINISHED.length))) await removeAbandoned(join(collection, name));
  }
  const older = names.filter((name) => DATED.test(name)).map((name) => join(collection, name));
  const folder = join(collection, `readout-${new Date().toISOString().replace(/[-:]|\.\d+/g, "")}`);
  const newest = older.at(-1);
  const earlier = newest && await hasSoundContents(newest) ? newest : undefined;
  const manifest = await makeBackup(settings, folder, { ...options, earlier });

  // An older backup may hold the last copy of a lost file.
  if (manifest.lostFiles.length > 0) return { folder, manifest };
  for (const old of older.slice(0, Math.max(0, older.length + 1 - keep))) {
    // Half of a backup must not keep a backup's name.
    await Deno.rename(old, old + UNFINISHED);
    await rm(old + UNFINISHED, { recursive: true });
  }
  return { folder, manifest };
}

async function hasSoundContents(backup: string): Promise<boolean> {
  try {
    const { contentsSha256 } = await readManifest(backup);
    return contentsSha256 === await fileSha256(join(backup, CONTENTS));
  } catch {
    return false;
  }
}
