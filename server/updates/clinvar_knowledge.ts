import { sql } from "kysely";
import type { ClinvarEntry } from "../../contract/api/updates.ts";
import type { ClinvarRecord } from "../../contract/evidence.ts";
import type { ReferenceSource } from "../../contract/reference.ts";
import type { Db } from "../db/database.ts";

const PAGE = 2000;

/** What one release says of a sample's variants. */
export interface ClinvarKnowledge {
  /** Absent where ClinVar is not installed. */
  source?: Pick<ReferenceSource, "file" | "release" | "digest">;
  /** By variant id. */
  entries: Record<number, ClinvarEntry>;
}

export function clinvarEntry({ value, significance, stars, variationId }: ClinvarRecord): ClinvarEntry {
  return { value, significance, stars, variationId };
}

export function releaseName(source: ClinvarKnowledge["source"]): string | null {
  return source ? source.release ?? source.file : null;
}

/** The latest that a call set was compared with: its own annotation, or a later check while it was signed out. */
export async function readKnowledge(db: Db, callSetId: number): Promise<ClinvarKnowledge> {
  const { annotationVersion, source, knowledge } = await db.selectFrom("callSets as c")
    .leftJoin("clinvarChecks as k", "k.checkedId", "c.id").select(["c.annotationVersion", "k.knowledge"])
    .select(sql<ReferenceSource | null>`c.reference -> 'sources' -> 'clinvar'`.as("source"))
    .where("c.id", "=", callSetId).executeTakeFirstOrThrow();
  if (knowledge) return knowledge;
  const entries: ClinvarKnowledge["entries"] = {};
  for (let after = 0; source;) {
    const { rows } = await sql<{ variantId: number; record: ClinvarRecord }>`
      select variant_id, (
        select summary -> 'clinvar' from annotations a
        where annotation_version = ${annotationVersion} and a.variant_id = c.variant_id
      ) as record
      from calls c where call_set_id = ${callSetId} and variant_id > ${after} and clinvar_value is not null
      order by variant_id limit ${PAGE}`.execute(db);
    for (const { variantId, record } of rows) entries[variantId] = clinvarEntry(record);
    if (rows.length < PAGE) break;
    after = rows.at(-1)!.variantId;
  }
  return { source: source ?? undefined, entries };
}
