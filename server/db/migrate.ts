import { type Kysely, sql } from "kysely";
import { type Migration, Migrator } from "kysely/migration";
import { compareVersions, NewerData, VERSION } from "../operations/version.ts";
import type { Db } from "./database.ts";
import accounts from "./migrations/001_accounts.ts";
import accountsAccess from "./migrations/001_accounts_access.ts";
import projects from "./migrations/002_projects.ts";
import calls from "./migrations/003_calls.ts";
import review from "./migrations/004_review.ts";
import signOuts from "./migrations/005_sign_outs.ts";
import acmg from "./migrations/006_acmg.ts";
import patients from "./migrations/007_patients.ts";
import quality from "./migrations/008_quality.ts";
import audit from "./migrations/009_audit.ts";
import biomarkers from "./migrations/011_biomarkers.ts";
import cnv from "./migrations/012_cnv.ts";
import polyT from "./migrations/013_poly_t.ts";
import microbiome from "./migrations/014_microbiome.ts";
import families from "./migrations/015_families.ts";
import browsers from "./migrations/016_browsers.ts";
import updates from "./migrations/017_updates.ts";
import identity from "./migrations/018_identity.ts";
import jobs from "./migrations/019_jobs.ts";
import store from "./migrations/020_store.ts";
import operations from "./migrations/021_operations.ts";
import partlyTargeted from "./migrations/022_partly_targeted.ts";
import { type SchemaState, schemaState } from "./schema_state.ts";

/**
 * Forward only. Each is a script whose statements end with a semicolon at the end of a line,
 * unless the next line is indented, as in the body of a function.
 */
const SCRIPTS: Record<string, string> = {
  "001_accounts": accounts,
  "001_accounts_access": accountsAccess,
  "002_projects": projects,
  "003_calls": calls,
  "004_review": review,
  "005_sign_outs": signOuts,
  "006_acmg": acmg,
  "007_patients": patients,
  "008_quality": quality,
  "009_audit": audit,
  "011_biomarkers": biomarkers,
  "012_cnv": cnv,
  "013_poly_t": polyT,
  "014_microbiome": microbiome,
  "015_families": families,
  "016_browsers": browsers,
  "017_updates": updates,
  "018_identity": identity,
  "019_jobs": jobs,
  "020_store": store,
  "021_operations": operations,
  "022_partly_targeted": partlyTargeted,
};

export const MIGRATIONS: string[] = Object.keys(SCRIPTS);

/** Brings a database up to this release. One that it must not use is refused before anything is written. */
export async function migrate(db: Db): Promise<void> {
  const state = await schemaState(db);
  refuseUnusable(state);
  if (state.migrations.length < MIGRATIONS.length) await migrateTo(db, MIGRATIONS.at(-1)!);
  if (state.version === VERSION) return;
  await db.insertInto("readoutVersions").values({ version: VERSION })
    .onConflict((conflict) => conflict.doNothing()).execute();
}

export function refuseUnusable(state: SchemaState): void {
  refuseNewer("The database", state);
  if (state.restoreUnfinished) {
    throw new Error(
      'A restore into this database has not finished. If it was cut short, run "readout restore" again.',
    );
  }
}

export function refuseNewer(
  what: string,
  { migrations, version }: Omit<SchemaState, "restoreUnfinished">,
): void {
  const isLater = version !== undefined && compareVersions(version, VERSION) > 0;
  if (isLater || migrations.some((name) => !MIGRATIONS.includes(name))) throw new NewerData(what, version);
}

/** Runs the migrations up to and with `last`. */
export async function migrateTo(db: Db, last: string): Promise<void> {
  const migrations = Object.fromEntries(
    Object.entries(SCRIPTS).map(([name, script]) => [name, migration(script)]),
  );
  const migrator = new Migrator({
    db: db.withoutPlugins(),
    provider: { getMigrations: () => Promise.resolve(migrations) },
  });
  const { error } = await migrator.migrateTo(last);
  if (error) {
    throw new Error(`The database cannot be brought up to date: ${(error as Error).message}`, {
      cause: error,
    });
  }
}

function migration(script: string): Migration {
  return {
    async up(db: Kysely<unknown>) {
      for (const statement of script.split(/;$(?!\n )/m)) {
        if (statement.trim()) await sql.raw(statement).execute(db);
      }
    },
  };
}
