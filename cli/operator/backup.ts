import type { Command } from "commander";
import { resolve } from "node:path";
import type { Manifest } from "../../server/backup/manifest.ts";
import { wholeNumber } from "../options/whole_number.ts";

interface BackupFlags {
  references: boolean;
  keep?: number;
  skipLostFiles?: boolean;
  verify?: boolean;
  json?: boolean;
}

const PROGRESS_EVERY_MS = 2000;

const BACKUP_EXAMPLES = `
Examples:
  READOUT_DATA=/srv/readout readout backup /mnt/backups/before-upgrade
  READOUT_DATA=/srv/readout readout backup --keep 14 /mnt/backups/nightly
  readout backup --verify /mnt/backups/before-upgrade`;

export function addBackupCommands(program: Command, environment: Record<string, string>): void {
  program.command("backup")
    .description("Copy the database, the files and the references into a new folder. The server may go on.")
    .argument("<folder>", "the backup's folder")
    .option("--no-references", "leave the references out")
    .option("--keep <count>", "add a dated backup to the folder, and keep only so many", wholeNumber(1))
    .option("--skip-lost-files", "go on without stored files that are missing or damaged")
    .option("--verify", "make no backup: read this one through, and name any damage")
    .option("--json", "print the folder and its manifest as JSON")
    .addHelpText("after", BACKUP_EXAMPLES)
    .action(async (given: string, flags: BackupFlags, command: Command) => {
      if (flags.verify && (flags.keep || flags.skipLostFiles || !flags.references)) {
        command.error("error: --verify makes no backup, and takes only --json");
      }
      const { folder, manifest } = await backUp(environment, resolve(given), flags).catch(explain);
      report(`${folder} ${flags.verify ? "is whole" : "is written"}.`, folder, manifest, flags.json);
    });

  program.command("restore")
    .description("Check a backup, and make an empty data folder, database and store into what it holds.")
    .argument("<folder>", "the backup's folder")
    .option("--json", "print the folder and its manifest as JSON")
    .addHelpText(
      "after",
      "\nExample:\n  READOUT_DATA=/srv/readout readout restore /mnt/backups/before-upgrade",
    )
    .action(async (given: string, { json }: { json?: boolean }) => {
      const { readSettings } = await import("../../server/settings.ts");
      const { restoreBackup } = await import("../../server/backup/restore_backup.ts");
      const folder = resolve(given);
      const manifest = await restoreBackup(readSettings(environment), folder, progress()).catch(explain);
      report(`${folder} is restored. Start the server with the same settings.`, folder, manifest, json);
    });
}

async function backUp(
  environment: Record<string, string>,
  folder: string,
  { verify, keep, references, skipLostFiles }: BackupFlags,
): Promise<{ folder: string; manifest: Manifest }> {
  const options = { references, skipLostFiles, onProgress: progress() };
  if (verify) {
    const { verifyBackup } = await import("../../server/backup/verify_backup.ts");
    return { folder, manifest: await verifyBackup(folder, options.onProgress) };
  }
  const settings = (await import("../../server/settings.ts")).readSettings(environment);
  if (keep) {
    const { addDatedBackup } = await import("../../server/backup/dated_backups.ts");
    return await addDatedBackup(settings, folder, keep, options);
  }
  const { makeBackup } = await import("../../server/backup/make_backup.ts");
  return { folder, manifest: await makeBackup(settings, folder, options) };
}

async function explain(thrown: unknown): Promise<never> {
  // A failure is often followed by that of its cleaning up, which would hide it.
  let error = thrown;
  while (error instanceof SuppressedError) error = error.suppressed;
  const { storageError } = await import("../../server/files/storage_error.ts");
  const { isConnectionLost } = await import("../../server/db/connection_lost.ts");
  const isFull = storageError(error)?.code === "storage_full";
  if (!isFull && !isConnectionLost(error)) throw error;
  const cause = isFull ? "A disk is full" : "The database was lost";
  throw new Error(
    `${cause}, so this did not finish. Mend that, and run it again. (${(error as Error).message})`,
    { cause: error },
  );
}

function progress(): (step: string) => void {
  let last = performance.now();
  return (step) => {
    if (performance.now() - last < PROGRESS_EVERY_MS) return;
    last = performance.now();
    console.error(step);
  };
}

function report(headline: string, folder: string, manifest: Manifest, json?: boolean): void {
  const { takenAt, version, tables, files, references, bytes, audit, lostFiles, referencesLeftOut } =
    manifest;
  console.log(
    json ? JSON.stringify({ folder, ...manifest }) : [
      headline,
      `  Taken:      ${takenAt} by Readout ${version}`,
      `  Database:   ${tables.reduce((sum, { rows }) => sum + rows, 0)} rows in ${tables.length} tables`,
      `  Files:      ${files}`,
      `  References: ${references.join(", ") || "none"}`,
      `  Size:       ${(bytes / 1e6).toFixed(1)} MB`,
      `  Audit head: ${audit.head ?? "none"}`,
    ].join("\n"),
  );
  if (referencesLeftOut.length > 0) {
    console.error(`Left out: the references ${referencesLeftOut.join(", ")}. After a restore, copy them in.`);
  }
  if (lostFiles.length > 0) {
    console.error(
      `Warning: it lacks ${lostFiles.length} stored files that were lost. Its manifest names them.`,
    );
  }
  if (audit.problem) console.error(`Warning: the audit log was already broken. ${audit.problem}`);
}
