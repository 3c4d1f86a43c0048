import { join } from "node:path";
import { verifyChain } from "../../audit/verify_chain.ts";
import type { Database, Db } from "../../db/database.ts";
import { MIGRATIONS, refuseUnusable } from "../../db/migrate.ts";
import { hasTable, schemaState } from "../../db/schema_state.ts";
import { FileStore } from "../../files/file_store.ts";
import { anyJustStarted, liveWorkers } from "../../jobs/live_workers.ts";
import { ReferenceLibrary } from "../../references/reference_library.ts";
import type { Settings } from "../../settings.ts";
import { queueDepths } from "../queue_depths.ts";
import { checkDatabase } from "./check_database.ts";
import { checkStore } from "./check_store.ts";
import { examine, type Finding, ok, problem, type Verdict, warning } from "./finding.ts";

/** An idle worker takes a job within seconds. */
const UNTAKEN_SECONDS = 300;
const SEE_DATABASE = "See the database's own log, and run this again.";

/** The checks that need the database. For an embedded one that a server holds, they run in that server. */
export async function examineData(
  settings: Settings,
  database: Database,
  { checksums }: { checksums: boolean },
): Promise<Finding[]> {
  const { db } = database;
  const state = await schemaState(db);
  refuseUnusable(state);
  const findings = await examine("database", checkDatabase(database, state), SEE_DATABASE);
  // The other checks speak of this release's tables.
  if (state.migrations.length < MIGRATIONS.length) return findings;
  const store = checkStore(db, new FileStore(settings, db), checksums);
  return [
    ...findings,
    ...await examine("store", store, "Check the store's settings, and that it is running."),
    ...await examine("references", checkUsedReferences(db, settings), SEE_DATABASE),
    ...await examine("jobs", checkQueue(db), SEE_DATABASE),
    ...await examine("audit", checkAudit(db), SEE_DATABASE),
  ];
}

async function* checkUsedReferences(db: Db, { dataDir }: Settings): AsyncGenerator<Verdict> {
  const installed = await new ReferenceLibrary(join(dataDir, "references")).names();
  for (const { reference } of await db.selectFrom("workflows").select("reference").distinct().execute()) {
    if (installed.includes(reference)) continue;
    yield problem(
      `A workflow uses the reference ${reference}, which is not installed.`,
      `Copy it to ${join(dataDir, "references", reference)}, or build it there.`,
    );
  }
}

async function* checkQueue(db: Db): AsyncGenerator<Verdict> {
  const hasQueue = await hasTable(db, "pgboss.job");
  const [depths, workers] = hasQueue ? [await queueDepths(db), await liveWorkers(db)] : [[], []];
  const names = workers.map(({ host, pid }) => `process ${pid} on ${host}`);
  if (workers.length > 0) yield ok(`Taking analyses: ${names.join(", ")}.`);
  else if (hasQueue && await anyJustStarted(db)) {
    yield ok("A process has just started. Ask again in a minute to see whether it takes analyses.");
  } else {
    yield warning(
      "No process takes analyses.",
      "Start readout serve, or readout worker beside a server that has --no-worker.",
    );
  }
  const sum = (field: "waiting" | "running"): number => depths.reduce((sum, depth) => sum + depth[field], 0);
  yield ok(`${sum("waiting")} waiting, ${sum("running")} running.`);
  for (const { queue, running, oldestWaitSeconds } of depths) {
    if (running > 0 || oldestWaitSeconds < UNTAKEN_SECONDS) continue;
    yield warning(
      `A job (${queue}) has waited ${
        Math.round(oldestWaitSeconds / 60)
      } minutes, and none of its kind is running.`,
      "Start a server or a worker that takes it, or see its log.",
    );
  }
}

async function* checkAudit(db: Db): AsyncGenerator<Verdict> {
  const check = await verifyChain(db);
  yield check.problem
    ? problem(
      check.problem,
      "Keep the database as it is, and compare it with a backup to see what was changed.",
    )
    : ok(`The chain of ${check.checked} events is whole. Head: ${check.head ?? "none"}`);
}
