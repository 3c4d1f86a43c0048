import { sql } from "kysely";
import { recordEvent } from "../audit/record_event.ts";
import { Refused } from "../errors.ts";
import { runTask, TaskFailure } from "../jobs/run_task.ts";
import type { Services } from "../services.ts";
import { log } from "../log.ts";

/** Fetches ClinVar for each scheduled reference that has not had it for a month. A failure waits for a day. */
export async function fetchDueClinvar(services: Services, signal?: AbortSignal): Promise<void> {
  const { db, references, settings: { monthlyClinvar, mirror } } = services;
  for (const name of monthlyClinvar) {
    const { rows: claimed } = await sql`
      insert into clinvar_fetches as f (reference, tried_at) values (${name}, now())
      on conflict (reference) do update set tried_at = now()
      where f.tried_at < now() - interval '1 day' and (f.fetched_at > now() - interval '1 month') is not true
      returning reference`.execute(db);
    if (claimed.length === 0) continue;
    const out = references.folder(name);
    try {
      await references.open(name);
      await runTask("fetch_clinvar", { out, mirror }, { signal });
    } catch (error) {
      if (!(error instanceof TaskFailure || error instanceof Refused)) throw error;
      log.error(`ClinVar could not be fetched for the reference ${name}: ${error.message}`);
      // Where the data folder lies is not a member's business.
      const problem = error.message.replaceAll(out, `$READOUT_DATA/references/${name}`);
      await db.updateTable("clinvarFetches").set({ problem }).where("reference", "=", name).execute();
      continue;
    }
    await db.transaction().execute(async (trx) => {
      await trx.updateTable("clinvarFetches").set({ fetchedAt: sql`now()`, problem: null })
        .where("reference", "=", name).execute();
      await recordEvent(trx, {}, "reference.fetch_clinvar");
    });
  }
}
