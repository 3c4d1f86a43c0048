import type { AcmgSettings } from "../../contract/api/acmg.ts";
import type { Db } from "../db/database.ts";

export async function acmgSwitches(
  db: Db,
  workspaceId: number,
): Promise<Pick<AcmgSettings, "useClinvar" | "useGenebe">> {
  return await db.selectFrom("acmgSettings").select(["useClinvar", "useGenebe"]).where(
    "workspaceId",
    "=",
    workspaceId,
  )
    .executeTakeFirst() ?? { useClinvar: true, useGenebe: false };
}
