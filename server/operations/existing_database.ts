import { existsSync } from "node:fs";
import { connectDatabase, type Database } from "../db/database.ts";
import { FolderInUse } from "../db/embedded_connection.ts";
import { embeddedFolder } from "../db/embedded_format.ts";
import type { Settings } from "../settings.ts";

/** A mistyped folder must not become a new, empty installation. */
export function requireInstallation({ databaseUrl, dataDir }: Settings): void {
  if (databaseUrl || existsSync(embeddedFolder(dataDir))) return;
  throw new Error(
    `${dataDir} holds no Readout database. Set READOUT_DATA or DATABASE_URL as the server has them.`,
  );
}

/** The database as it is, not migrated. Undefined if it is embedded and another process has it open. */
export async function connectUnlessHeld(settings: Settings): Promise<Database | undefined> {
  requireInstallation(settings);
  return await connectDatabase(settings).catch((error) => {
    if (!(error instanceof FolderInUse)) throw error;
    return undefined;
  });
}
