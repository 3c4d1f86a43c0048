import type { SettingsChange, WorkspaceSettings } from "../../contract/api/workspace_settings.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { checkLogo } from "./check_logo.ts";

const DEFAULTS: WorkspaceSettings = {
  labName: null,
  labAddress: null,
  logo: null,
  requireTwoReviewers: false,
};

export async function readWorkspaceSettings(db: Db, { workspaceId }: Actor): Promise<WorkspaceSettings> {
  return await db.selectFrom("workspaceSettings").select([
    "labName",
    "labAddress",
    "logo",
    "requireTwoReviewers",
  ])
    .where("workspaceId", "=", workspaceId).executeTakeFirst() ?? DEFAULTS;
}

/** Changes the settings that are given, and no other. */
export async function saveWorkspaceSettings(
  db: Db,
  actor: Actor,
  { labName, labAddress, logo, requireTwoReviewers }: SettingsChange,
): Promise<WorkspaceSettings> {
  const isNewLogo = logo && logo !== (await readWorkspaceSettings(db, actor)).logo;
  const values = {
    workspaceId: actor.workspaceId,
    labName: emptyAsNull(labName),
    labAddress: emptyAsNull(labAddress),
    logo: isNewLogo ? await checkLogo(logo) : emptyAsNull(logo),
    requireTwoReviewers,
  };
  return await db.transaction().execute(async (trx) => {
    await trx.insertInto("workspaceSettings").values(values)
      .onConflict((conflict) => conflict.column("workspaceId").doUpdateSet(values)).execute();
    const saved = await readWorkspaceSettings(trx, actor);
    await recordEvent(trx, actor, "workspace.edit_settings", {
      requireTwoReviewers: Number(saved.requireTwoReviewers),
    });
    return saved;
  });
}

function emptyAsNull(text: string | null | undefined): string | null | undefined {
  return text === "" ? null : text;
}
