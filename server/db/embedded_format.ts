import { join } from "node:path";
import { unlessMissing } from "../files/local_file.ts";
import { NewerData, VERSION } from "../operations/version.ts";

/** That of the pinned PGlite. No other can open its folders. */
const POSTGRES_MAJOR = 19;
const MADE_BY = "READOUT_VERSION";

/** Where a data folder keeps the embedded database. */
export function embeddedFolder(dataDir: string): string {
  return join(dataDir, "database");
}

export function stampFolder(folder: string): Promise<void> {
  return Deno.writeTextFile(join(folder, MADE_BY), `${VERSION}\n`);
}

/** PGlite would abort without a reason, and the tables that name the release cannot be read. */
export async function refuseOtherFormat(folder: string): Promise<void> {
  const [major, madeBy] = await Promise.all(
    ["PG_VERSION", MADE_BY].map((name) =>
      Deno.readTextFile(join(folder, name)).then((text) => text.trim(), unlessMissing)
    ),
  );
  // PGlite would take such a folder for an empty one, and start afresh in it.
  if (!major) {
    throw new Error(`The database in ${folder} is damaged: it has no PG_VERSION. Restore a backup.`);
  }
  if (Number(major) > POSTGRES_MAJOR) throw new NewerData(`The database in ${folder}`, madeBy);
  if (Number(major) < POSTGRES_MAJOR) {
    throw new Error(
      `The database in ${folder} was made by Readout ${
        madeBy ?? "of an earlier release"
      }, on PostgreSQL ${major}. ` +
        'Run "readout backup" with the release that last served it, then "readout restore" with this one.',
    );
  }
}
