import { type AliasedRawBuilder, sql } from "kysely";
import type { Dashboard } from "../../contract/api/dashboard.ts";
import { ROLE } from "../../contract/roles.ts";
import { STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import { newPathogenicCalls } from "../lab_calls/new_pathogenic.ts";
import { listProjects } from "../projects/list_projects.ts";
import type { Services } from "../services.ts";
import { listWorkflows } from "../workflows/workflows.ts";
import { SAMPLE_SETS, type SampleSet } from "./worklists.ts";

const MONTHS = 12;

export async function loadDashboard(services: Services, actor: Actor): Promise<Dashboard> {
  const { db } = services;
  const count = <Set extends SampleSet>(set: Set): AliasedRawBuilder<number, Set> =>
    sql<number>`count(*) filter (where ${SAMPLE_SETS[set]})`.as(set);
  const { finished, awaitingQc, inReview, statim, overdue, ...analyses } = await db.selectFrom("samples as s")
    .select([count("finished"), count("awaitingQc"), count("inReview"), count("statim"), count("overdue")])
    .select([count("notStarted"), count("running"), count("stopped")])
    .where("s.workspaceId", "=", actor.workspaceId).executeTakeFirstOrThrow();
  const projects = await listProjects(db, actor);
  return {
    globalProjects: { total: projects.filter(({ status }) => status >= STATUS.finished).length },
    globalExaminations: { total: finished },
    globalWorkflows: { total: (await listWorkflows(db, actor)).length },
    examinationsMonth: await countByMonth(services, actor),
    openCases: { awaitingQc, inReview },
    statim: { total: statim, overdue },
    analyses,
    newPathogenic: actor.roleLevel >= ROLE.viewer ? (await newPathogenicCalls(db, actor, 1)).total : null,
  };
}

async function countByMonth(
  { db, settings }: Services,
  actor: Actor,
): Promise<Dashboard["examinationsMonth"]> {
  const monthOf = (moment: string): unknown =>
    sql`date_trunc('month', ${sql.raw(moment)} at time zone ${settings.locale.timeZone})`;
  const { rows } = await sql<{ month: string; total: number }>`
    select to_char(first_day, 'YYYY-MM') as month, count(s.id) as total
    from generate_series(${monthOf("now()")} - make_interval(months => ${MONTHS - 1}), ${
    monthOf("now()")
  }, '1 month') first_day
    left join samples s
      on s.workspace_id = ${actor.workspaceId} and ${SAMPLE_SETS.finished} and ${
    monthOf("s.created_at")
  } = first_day
    group by first_day order by first_day`.execute(db);
  return rows.some(({ total }) => total > 0) ? rows : [];
}
