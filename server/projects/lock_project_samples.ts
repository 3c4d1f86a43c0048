import { type ProjectAction, projectRefusal } from "../../contract/project_rules.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { everSignedOut } from "../samples/ever_signed_out.ts";
import { refuse, type SampleRow } from "../samples/find_sample.ts";
import { lockProject } from "./find_project.ts";

/** Holds a project and all its samples until the transaction ends, provided that the action is allowed now. */
export async function lockProjectSamples(
  trx: Db,
  actor: Actor,
  projectId: number,
  action: ProjectAction,
  refusedAs?: string,
): Promise<SampleRow[]> {
  await lockProject(trx, actor, projectId);
  const ofProject = trx.selectFrom("samples as s").where("s.projectId", "=", projectId);
  const samples = await ofProject.selectAll().orderBy("s.id").forUpdate().execute();
  // Asked apart, so that it sees a sign-out that the lock had to wait for.
  const signed = await ofProject.select("s.id").where(everSignedOut("s.id")).executeTakeFirst();
  const refused = projectRefusal(
    action,
    { statusCounts: samples, everSignedOut: Boolean(signed) },
    actor.roleLevel,
  );
  if (refused) throw refuse(refused, refusedAs);
  return samples;
}
