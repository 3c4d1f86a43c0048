import type { Selectable } from "kysely";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import type { Tables } from "../db/tables.ts";
import { notFound } from "../errors.ts";

export type ExternalExaminationRow = Selectable<Tables["externalExaminations"]>;

/** An external examination of the actor's workspace. With `lock`, it is held until the transaction ends. */
export async function findExternalExamination(
  db: Db,
  actor: Actor,
  externalExaminationId: number,
  { lock = false } = {},
): Promise<ExternalExaminationRow> {
  const examination = await db.selectFrom("externalExaminations").selectAll()
    .where("id", "=", externalExaminationId).where("workspaceId", "=", actor.workspaceId)
    .$if(lock, (query) => query.forUpdate()).executeTakeFirst();
  if (!examination) throw notFound("external examination", externalExaminationId);
  return examination;
}
