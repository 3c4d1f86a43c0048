import type { PartnerClass } from "../../contract/api/classes.ts";
import { classLabel } from "../../contract/classes.ts";
import type { Actor } from "../accounts/actor.ts";
import { userName } from "../accounts/profile.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import type { ClassKey } from "./interpretation.ts";

export async function isSharing(db: Db, workspaceId: number): Promise<boolean> {
  return Boolean(
    await db.selectFrom("partnerWorkspaces").selectAll().where("workspaceId", "=", workspaceId)
      .executeTakeFirst(),
  );
}

export function setSharing(db: Db, actor: Actor, sharing: boolean): Promise<void> {
  const { workspaceId } = actor;
  return db.transaction().execute(async (trx) => {
    if (sharing) {
      await trx.insertInto("partnerWorkspaces").values({ workspaceId }).onConflict((conflict) =>
        conflict.doNothing()
      )
        .execute();
    } else await trx.deleteFrom("partnerWorkspaces").where("workspaceId", "=", workspaceId).execute();
    await recordEvent(trx, actor, sharing ? "workspace.start_sharing" : "workspace.stop_sharing");
  });
}

/** The classes of the other workspaces that share, for one that does. Comments and samples are never shared. */
export async function partnerClasses(db: Db, key: ClassKey): Promise<PartnerClass[]> {
  if (!await isSharing(db, key.workspaceId)) return [];
  const rows = await db.selectFrom("variantClasses as k")
    .innerJoin("partnerWorkspaces as p", "p.workspaceId", "k.workspaceId")
    .innerJoin("workspaces as w", "w.id", "k.workspaceId")
    .select([
      "w.name as workspace",
      "classA",
      "noteA as classANote",
      "classB",
      "noteB as classBNote",
      "changedAt as made",
    ])
    .select([userName<string | null>("k.userA").as("userA"), userName<string | null>("k.userB").as("userB")])
    .where("k.variantId", "=", key.variantId).where("k.analysisType", "=", key.analysisType)
    .where("k.workspaceId", "!=", key.workspaceId)
    .where((eb) => eb.or([eb("classA", "is not", null), eb("classB", "is not", null)]))
    .orderBy("changedAt", "desc").execute();
  return rows.map((row) => ({
    ...row,
    partnerClassA: classLabel(row.classA),
    partnerClassB: classLabel(row.classB),
  }));
}
