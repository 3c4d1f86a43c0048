import { type RawBuilder, type Selectable, sql } from "kysely";
import { STATUS } from "../../contract/statuses.ts";
import type { Db } from "../db/database.ts";
import type { Tables } from "../db/tables.ts";
import type { Services } from "../services.ts";
import { changeCarriers } from "./carrier_blocks.ts";
import { isMember, labCohort, projectCohort } from "./cohort.ts";
import { onTarget, storeSiteSets } from "./site_sets.ts";

type CountedSample = Selectable<Tables["countedSamples"]>;

/** Who a sample `s` is from. Samples with the same key count once. */
const CARRIER_KEY = sql<string>`coalesce('patient ' || s.patient_id, 'sample ' || s.id)`;

const COUNTED_STATUSES = [STATUS.passed, STATUS.signedOut];

/** The samples that should be in the counts, as rows of `counted_samples`. One whose targets are unread waits. */
const DUE = sql`
  select s.id as sample_id, s.call_set_id, s.workspace_id, s.project_id, w.analysis_type,
    cs.reference ->> 'assembly' as assembly, ${CARRIER_KEY} as carrier, t.id as site_set_id
  from samples s join projects p on p.id = s.project_id join workflows w on w.id = p.workflow_id
    join call_sets cs on cs.id = s.call_set_id
    left join site_sets t on t.targets_key = w.targets_key and t.padding = w.padding
  where s.status in (${sql.join(COUNTED_STATUSES)}) and (w.targets_key is null or t.id is not null)`;

/** What makes a counted sample out of date. It keeps the targets that it was counted with. */
const STATE = sql`sample_id, call_set_id, project_id, carrier`;

/** Brings a workspace's in-house counts in line with its samples. Cheap when they already are. */
export async function refreshFrequencies(services: Services, workspaceId: number): Promise<void> {
  await storeSiteSets(services, workspaceId);
  for (const sampleId of await outOfDate(services.db, sql`workspace_id = ${workspaceId}`)) {
    await services.db.transaction().execute((trx) => recountSample(trx, sampleId));
  }
}

/** Call it after a sample's status, call set, project or patient has changed. A second call does nothing. */
export async function recountSample(trx: Db, sampleId: number): Promise<void> {
  await lockCounts(trx, sampleId);
  if ((await outOfDate(trx, sql`sample_id = ${sampleId}`)).length === 0) return;
  await uncountSample(trx, sampleId);
  const { rows: [counted] } = await sql<CountedSample>`
    insert into counted_samples select * from (${DUE}) due where sample_id = ${sampleId} returning *`.execute(
    trx,
  );
  if (counted) await addCarriers(trx, counted, 1);
}

/** Call it before deleting a sample or its calls. A second call does nothing. */
export async function uncountSample(trx: Db, sampleId: number): Promise<void> {
  await lockCounts(trx, sampleId);
  const counted = await trx.deleteFrom("countedSamples").where("sampleId", "=", sampleId).returningAll()
    .executeTakeFirst();
  if (counted) await addCarriers(trx, counted, -1);
}

async function outOfDate(db: Db, which: RawBuilder<unknown>): Promise<number[]> {
  const { rows } = await sql<{ sampleId: number }>`
    select distinct sample_id from (
      select ${STATE} from (${DUE}) due where ${which}
      union all select ${STATE} from counted_samples where ${which}
    ) states group by ${STATE} having count(*) = 1 order by sample_id`.execute(db);
  return rows.map(({ sampleId }) => sampleId);
}

/** The sample first, as its own actions take it, then all of its workspace's counts. */
async function lockCounts(trx: Db, sampleId: number): Promise<void> {
  const sample = await trx.selectFrom("samples").select("workspaceId").where("id", "=", sampleId).forUpdate()
    .executeTakeFirst();
  if (!sample) return;
  await sql`select pg_advisory_xact_lock(hashtext('carrier_counts'), ${sample.workspaceId})`.execute(trx);
}

async function addCarriers(trx: Db, sample: CountedSample, change: 1 | -1): Promise<void> {
  const siblings = await trx.selectFrom("countedSamples").selectAll()
    .where("workspaceId", "=", sample.workspaceId).where("carrier", "=", sample.carrier)
    .where("sampleId", "!=", sample.sampleId).execute();
  const cohorts = [projectCohort(sample.projectId), labCohort(sample.workspaceId, sample.analysisType)]
    .map((cohort) => ({
      ...cohort,
      except: siblings.filter((sibling) => isMember(sibling, cohort)).map(isCarried),
    }));
  await changeCarriers(trx, isCarried(sample), cohorts, change);
}

/** For the call `c`. Who carries an MNV also carries each of its bases. */
function isCarried({ callSetId, siteSetId }: CountedSample): RawBuilder<boolean> {
  return sql`c.call_set_id = ${callSetId} and ${onTarget(siteSetId)}`;
}
