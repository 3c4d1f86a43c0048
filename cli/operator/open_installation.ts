import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Database, openDatabase } from "../../server/db/database.ts";
import { FolderInUse } from "../../server/db/embedded_connection.ts";
import type { Settings } from "../../server/settings.ts";

/** The database of an installation that exists. A mistyped folder must not become a new, empty one. */
export async function openInstallation(settings: Settings, adviceIfHeld: string): Promise<Database> {
  const { databaseUrl, dataDir } = settings;
  if (!databaseUrl && !existsSync(join(dataDir, "database"))) {
    throw new Error(
      `${dataDir} holds no Readout database. Set READOUT_DATA or DATABASE_URL as the server has them.`,
    );
  }
  return await openDatabase(settings).catch((error) => {
    throw error instanceof FolderInUse
      ? new Error(`A running Readout holds ${dataDir}. ${adviceIfHeld}`)
      : error;
  });
}
