import { type Database, openDatabase } from "../../server/db/database.ts";
import { FolderInUse } from "../../server/db/embedded_connection.ts";
import { requireInstallation } from "../../server/operations/existing_database.ts";
import type { Settings } from "../../server/settings.ts";

/** The database of an installation that exists. */
export async function openInstallation(settings: Settings, adviceIfHeld: string): Promise<Database> {
  requireInstallation(settings);
  return await openDatabase(settings).catch((error) => {
    throw error instanceof FolderInUse
      ? new Error(`A running Readout holds ${settings.dataDir}. ${adviceIfHeld}`)
      : error;
  });
}
