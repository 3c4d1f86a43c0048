import { sql } from "kysely";
import type { VariantRow } from "../../contract/api/variants.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { numberArray } from "../db/sql_lists.ts";
import { Refused } from "../errors.ts";
import { openScope } from "./grid_scope.ts";
import { loadRows } from "./load_rows.ts";

/** One row for each variant, in genome order. A variant that the sample lacks is refused. */
export async function variantRows(
  db: Db,
  actor: Actor,
  sampleId: number,
  variantIds: number[],
): Promise<VariantRow[]> {
  const scope = await openScope(db, actor, { sampleId });
  return await loadRows(db, scope, await findCalls(db, scope.samples[0], variantIds));
}

/** The call ids of a sample's variants, in genome order. A call goes before the same base of an MNV. */
export async function findCalls(
  db: Db,
  sample: { sampleName: string; callSetId: number },
  variantIds: number[],
): Promise<number[]> {
  const { rows } = await sql<{ variantId: number; id: number | null }>`
    select wanted.variant_id, c.id from unnest(${
    numberArray([...new Set(variantIds)], "integer")
  }) as wanted (variant_id)
    left join lateral (
      select id, locus from calls where call_set_id = ${sample.callSetId} and variant_id = wanted.variant_id
      order by part_of limit 1
    ) c on true order by c.locus, c.id`.execute(db);
  return rows.map(({ variantId, id }) => {
    if (id === null) {
      throw new Refused("not_found", `Sample ${sample.sampleName} has no variant ${variantId}.`);
    }
    return id;
  });
}
