import type { ExportChoice } from "../../contract/api/exports.ts";
import { EXPORT_COLUMNS, type ExportColumn } from "../../contract/export_columns.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";

export async function readExportChoice(db: Db, { userId }: Actor): Promise<ExportChoice> {
  const choice = await db.selectFrom("exportChoices").select("columnKeys").where("userId", "=", userId)
    .executeTakeFirst();
  return {
    exportColumns: EXPORT_COLUMNS.map(({ key, label }) => ({ key, label })),
    myExportColumns: choice?.columnKeys ?? [],
  };
}

export function saveExportChoice(db: Db, actor: Actor, keys: string[]): Promise<ExportChoice> {
  const columnKeys = [...new Set(keys)];
  return db.transaction().execute(async (trx) => {
    await trx.insertInto("exportChoices").values({ userId: actor.userId, columnKeys })
      .onConflict((conflict) => conflict.column("userId").doUpdateSet({ columnKeys })).execute();
    await recordEvent(trx, actor, "user.choose_export_columns");
    return await readExportChoice(trx, actor);
  });
}

/** The user's columns in the user's order; all of them where none is chosen. Rows of several samples always name theirs. */
export async function chosenColumns(db: Db, actor: Actor, sampleCount: number): Promise<ExportColumn[]> {
  const { myExportColumns } = await readExportChoice(db, actor);
  const chosen = myExportColumns.flatMap((key) => EXPORT_COLUMNS.find((column) => column.key === key) ?? []);
  if (chosen.length === 0) return EXPORT_COLUMNS;
  const sample = EXPORT_COLUMNS.find(({ field }) => field === "sampleName")!;
  return sampleCount > 1 && !chosen.includes(sample) ? [sample, ...chosen] : chosen;
}
