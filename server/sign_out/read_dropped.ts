import { sql } from "kysely";
import { cnvLabel } from "../../contract/cnv_label.ts";
import type { Db } from "../db/database.ts";
import type { ReportDraft } from "../reports/report_content.ts";
import { variantLabel } from "../reports/variant_words.ts";

type Findings = Pick<ReportDraft, "variants" | "cnvs" | "polyT">;

/** The names of the findings that an earlier report had, and that the one to replace it lacks. */
export async function readDropped(db: Db, signOutId: number, next: Findings): Promise<string[]> {
  const { variants, cnvs, polyT } = await db.selectFrom("signOuts").where("id", "=", signOutId)
    .select([
      sql<Findings["variants"]>`content -> 'variants'`.as("variants"),
      sql<Findings["cnvs"]>`content -> 'cnvs'`.as("cnvs"),
      sql<Findings["polyT"]>`content -> 'polyT'`.as("polyT"),
    ]).executeTakeFirstOrThrow();
  const keptVariants = new Set(next.variants.map(({ variantId }) => variantId));
  const keptCnvs = new Set(next.cnvs.map(({ cnvId }) => cnvId));
  return [
    ...variants.filter(({ variantId }) => !keptVariants.has(variantId)).map(variantLabel),
    ...cnvs.filter(({ cnvId }) => !keptCnvs.has(cnvId)).map(cnvLabel),
    ...polyT && !next.polyT ? ["the PolyT genotype"] : [],
  ];
}
