import { sql } from "kysely";
import type { AcmgSettings, AcmgSettingsChange } from "../../contract/api/acmg.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { cancelRequests, requestOpinions } from "../genebe/request_opinions.ts";
import type { Services } from "../services.ts";
import { acmgSwitches } from "./acmg_switches.ts";

export async function readAcmgSettings(db: Db, { workspaceId }: Actor): Promise<AcmgSettings> {
  const account = await db.selectFrom("acmgSettings").select("workspaceId").where(
    "workspaceId",
    "=",
    workspaceId,
  )
    .where("genebeKey", "is not", null).executeTakeFirst();
  const requests = await db.selectFrom("genebeRequests as r").innerJoin("samples as s", "s.id", "r.sampleId")
    .select([
      sql<number>`(count(*) filter (where r.state = 'pending'))::integer`.as("genebePending"),
      sql<number>`(count(*) filter (where r.state = 'failed'))::integer`.as("genebeFailed"),
      sql<
        string | null
      >`(array_agg(r.problem order by r.changed_at desc) filter (where r.state = 'failed'))[1]`
        .as("genebeProblem"),
    ])
    .where("s.workspaceId", "=", workspaceId).executeTakeFirstOrThrow();
  return { ...await acmgSwitches(db, workspaceId), hasGenebeAccount: account !== undefined, ...requests };
}

/** Changes the settings that are given, and no other. */
export function saveAcmgSettings(
  { db, jobs }: Services,
  actor: Actor,
  { useClinvar, useGenebe, genebeAccount }: AcmgSettingsChange,
): Promise<AcmgSettings> {
  const { workspaceId } = actor;
  // GeneBe's limit belongs to the account, so another account need not wait.
  const account = genebeAccount !== undefined &&
    {
      genebeEmail: genebeAccount?.email ?? null,
      genebeKey: genebeAccount?.key ?? null,
      genebePausedUntil: null,
    };
  const values = { workspaceId, useClinvar, useGenebe, ...account };
  return db.transaction().execute(async (trx) => {
    const before = await acmgSwitches(trx, workspaceId);
    const after = await trx.insertInto("acmgSettings").values(values)
      .onConflict((conflict) => conflict.column("workspaceId").doUpdateSet(values))
      .returning(["useClinvar", "useGenebe"]).executeTakeFirstOrThrow();
    if (!after.useGenebe) await cancelRequests(trx, workspaceId);
    else if (!before.useGenebe || account) await requestOpinions(trx, jobs, workspaceId);
    await recordEvent(trx, actor, "workspace.edit_acmg_settings", {
      useClinvar: Number(after.useClinvar),
      useGenebe: Number(after.useGenebe),
      genebeAccountChanged: Number(Boolean(account)),
    });
    return await readAcmgSettings(trx, actor);
  });
}
