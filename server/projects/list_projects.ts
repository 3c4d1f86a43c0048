import { jsonArrayFrom } from "kysely/helpers/postgres";
import type { Project } from "../../contract/api/projects.ts";
import { projectStatus, STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import { readCnvStates } from "../cnv/cnv_state.ts";
import type { Db } from "../db/database.ts";
import { notFound } from "../errors.ts";
import { everSignedOut } from "../samples/ever_signed_out.ts";

/** All of the workspace's projects, newest first, or just the one asked for. */
export async function listProjects(db: Db, actor: Actor, projectId = 0): Promise<Project[]> {
  const rows = await db.selectFrom("projects as p").innerJoin("workflows as w", "w.id", "p.workflowId")
    .select([
      "p.id as projectId",
      "p.name",
      "p.description",
      "p.technologyId",
      "p.synthetic",
      "p.createdAt as created",
    ])
    .select(["p.workflowId", "w.name as workflow", "w.application as app", "w.analysisType", "w.polyT"])
    .select(({ exists, selectFrom }) => {
      const samples = selectFrom("samples").whereRef("projectId", "=", "p.id");
      return [
        exists(samples.where(everSignedOut("samples.id"))).$castTo<boolean>().as("everSignedOut"),
        samples.select(({ fn }) => fn.max("finishedAt").as("last")).as("finished"),
        jsonArrayFrom(
          samples.select(({ fn }) => ["status", fn.countAll<number>().as("count")]).groupBy("status").orderBy(
            "status",
          ),
        ).as("statusCounts"),
      ];
    })
    .where("p.workspaceId", "=", actor.workspaceId)
    .$if(projectId > 0, (query) => query.where("p.id", "=", projectId))
    .orderBy("p.id", "desc").execute();
  if (projectId > 0 && rows.length === 0) throw notFound("project", projectId);

  const cnvStates = await readCnvStates(db, rows.map((row) => row.projectId));
  return rows.map((row) => {
    const cnv = cnvStates.get(row.projectId);
    const status = projectStatus(row.statusCounts.map(({ status }) => status));
    return {
      ...row,
      status,
      cnvStatus: cnv?.status ?? null,
      cnvProblem: cnv?.problem ?? null,
      polyT: row.polyT !== null,
      finished: status >= STATUS.finished ? row.finished : null,
    };
  });
}
