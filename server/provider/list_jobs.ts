import { sql } from "kysely";
import type { Job, JobPage, JobSearch } from "../../contract/api/provider.ts";
import { describeIds } from "../audit/describe_ids.ts";
import type { Db } from "../db/database.ts";
import { describeFailure } from "./describe_failure.ts";

type JobRow = Omit<Job, "ids" | "failure"> & {
  ids: Record<string, number>;
  step: number | null;
  message: string | null;
};

// To the queue, an analysis that ends by refusing its sample is a job well done.
const STATE = sql`case
  when j.state = 'failed' or (j.state = 'completed' and a.state = 'failed') then 'failed'
  when j.state = 'cancelled' then 'cancelled'
  when j.state = 'created' then 'waiting'
  when j.state = 'retry' then 'retrying'
  when j.state = 'active' then 'running'
  else 'done' end`;

const JOBS = sql`pgboss.job j left join analyses a on a.id = (j.data ->> 'analysisId')::integer`;

/** Ids, times and fixed words alone: the name of a sample or a file can be a patient's. */
export async function listJobs(db: Db, { state, page, pageSize }: JobSearch): Promise<JobPage> {
  const { rows: counts } = await sql<JobPage["counts"][number]>`
    select ${STATE} as state, count(*) from ${JOBS} group by 1 order by 1`.execute(db);
  const { rows } = await sql<JobRow>`
    select j.id as job_id, j.name as queue, ${STATE} as state, w.id as workspace_id, w.name as workspace,
      jsonb_strip_nulls(jsonb_build_object(
        'projectId', j.data -> 'projectId', 'sampleId', coalesce(s.id, f.sample_id), 'analysisId', j.data -> 'analysisId',
        'fileId', j.data -> 'fileId', 'mailId', j.data -> 'mailId'
      )) as ids,
      case when j.started_on is null then 0 else j.retry_count + 1 end as attempts,
      j.created_on as created_at, j.started_on as started_at, j.completed_on as ended_at,
      (select (ids ->> 'step')::integer from audit_events
        where a.state = 'failed' and action = 'analysis.fail' and ids @> jsonb_build_object('analysisId', a.id)
        limit 1) as step,
      case when a.state = 'failed' and a.id = (select max(id) from analyses where sample_id = s.id) then s.problem
        else j.output::text end as message
    from ${JOBS}
    left join families m on m.id = (j.data ->> 'familyId')::integer
    left join samples s on s.id = coalesce(a.sample_id, m.sample_id, (j.data ->> 'sampleId')::integer)
    left join files f on f.id = (j.data ->> 'fileId')::integer
    left join projects p on p.id = (j.data ->> 'projectId')::integer
    left join workspaces w on w.id = coalesce(s.workspace_id, f.workspace_id, p.workspace_id)
    where ${state ? sql`${STATE} = ${state}` : sql`true`}
    order by j.created_on desc, j.id limit ${pageSize} offset ${(page - 1) * pageSize}`.execute(db);
  return {
    jobs: rows.map(({ ids, step, message, ...job }) => ({
      ...job,
      ids: describeIds(ids, null),
      failure: job.state === "failed" || job.state === "retrying" ? describeFailure(step, message) : null,
    })),
    total: counts.filter((one) => !state || one.state === state).reduce((sum, { count }) => sum + count, 0),
    counts,
  };
}
