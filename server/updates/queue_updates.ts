import { type RawBuilder, sql } from "kysely";
import { STATUS } from "../../contract/statuses.ts";
import { describeReference } from "../references/describe_reference.ts";
import type { Services } from "../services.ts";

const BATCH = 100;

/**
 * The samples with calls on a reference: `is_behind` if they have yet to follow this version, and the `state`
 * of their update to it. A signed-out sample keeps its annotation, and follows by having ClinVar checked.
 */
export function samplesOn(name: string, version: string): RawBuilder<unknown> {
  return sql`
    select s.id as sample_id, s.workspace_id, s.call_set_id as source_id, u.state, u.changed_at,
      coalesce(k.version, own) <> ${version} or (own <> ${version} and s.status <> ${STATUS.signedOut}) as is_behind
    from samples s join projects p on p.id = s.project_id join workflows w on w.id = p.workflow_id
      join call_sets c on c.id = s.call_set_id cross join split_part(c.annotation_version, '/', 1) own
      left join clinvar_checks k on k.checked_id = c.id
      left join sample_updates u on u.sample_id = s.id and u.source_id = c.id and u.version = ${version}
    where w.reference = ${name}`;
}

/** Queues each sample that is behind its reference. Derived from the samples each time, so that none is missed. */
export async function queueUpdates(services: Services): Promise<void> {
  for (const name of await services.references.names()) {
    const { reference } = await describeReference(services.references, name);
    if (reference) { while (await queueBatch(services, name, reference.manifest.version) === BATCH); }
  }
}

function queueBatch({ db, jobs }: Services, name: string, version: string): Promise<number> {
  return db.transaction().execute(async (trx) => {
    // One that has waited for a day may have lost its job. A second job for it does nothing.
    const { rows } = await sql<{ sampleId: number }>`
      insert into sample_updates (sample_id, source_id, version, state)
      select sample_id, source_id, ${version}, 'waiting' from (${samplesOn(name, version)}) s
      where is_behind and not exists (select from analyses a where a.sample_id = s.sample_id and a.state = 'open')
        and (state is null or state = 'done'
          or state = 'failed' and changed_at < now() - interval '1 hour'
          or state = 'waiting' and changed_at < now() - interval '1 day')
      order by sample_id desc limit ${BATCH}
      on conflict (sample_id) do update
        set source_id = excluded.source_id, version = excluded.version, state = 'waiting', changed_at = now()
      returning sample_id`.execute(trx);
    for (const job of rows) await jobs.send(trx, "update", job);
    return rows.length;
  });
}
