import { sql } from "kysely";
import type { SignOutPreview } from "../../contract/api/sign_out.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { numberArray } from "../db/sql_lists.ts";
import { variantLabel } from "../reports/variant_words.ts";
import { knownPathogenic } from "../variants/class_sql.ts";
import { openScope } from "../variants/grid_scope.ts";
import { loadRows } from "../variants/load_rows.ts";

/** The sample's calls that ClinVar or the lab calls pathogenic or likely so, except those to be signed. */
export async function readUnreported(
  db: Db,
  actor: Actor,
  sampleId: number,
  signed: number[],
): Promise<SignOutPreview["unreported"]> {
  const scope = await openScope(db, actor, { sampleId });
  const ids = numberArray(signed, "integer");
  const { rows } = await sql<{ id: number }>`
    select c.id from calls c
    where ${knownPathogenic(scope)} and c.variant_id <> all (${ids}) and c.part_of <> all (${ids})
    order by c.clinvar_weight, c.locus, c.id`.execute(db);
  const variants = await loadRows(db, scope, rows.map(({ id }) => id));
  return variants.map((row) => ({ variantId: row.variantId, label: variantLabel(row) }));
}
