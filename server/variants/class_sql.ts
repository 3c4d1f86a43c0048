import { type RawBuilder, sql } from "kysely";
import { LIKELY_PATHOGENIC } from "../../contract/classes.ts";
import { SIGNIFICANT_TIERS } from "../../contract/tiers.ts";
import { KNOWN_PATHOGENIC_WEIGHT } from "../call_sets/clinvar_weight.ts";
import type { GridScope } from "./grid_scope.ts";

/** Tiers I and II count as much as a pathogenic class. */
export const LAB_PATHOGENIC = sql`(greatest(class_a, class_b) >= ${sql.lit(LIKELY_PATHOGENIC)}
  or tier in (${sql.join(SIGNIFICANT_TIERS.map((tier) => sql.lit(tier)))}))`;
export const CLINVAR_PATHOGENIC = sql`c.clinvar_weight < ${sql.lit(KNOWN_PATHOGENIC_WEIGHT)}`;

/** The variants whose classes in this workspace meet a condition. */
function classedVariants(scope: GridScope, condition: RawBuilder<unknown>): RawBuilder<number> {
  return sql`select variant_id from variant_classes
    where workspace_id = ${scope.workspaceId} and analysis_type = ${scope.analysisType} and ${condition}`;
}

/** The call `c` is one of the scope's that ClinVar or the lab calls pathogenic or likely so, or in tier I or II. */
export function knownPathogenic(scope: GridScope): RawBuilder<boolean> {
  return sql`c.id = any (${knownPathogenicIds(scope)})`;
}

export function knownPathogenicIds(scope: GridScope): RawBuilder<number[]> {
  return sql`array(
    select id from calls c where ${scope.inSamples} and ${CLINVAR_PATHOGENIC}
    union all
    select c.id from (${classedVariants(scope, LAB_PATHOGENIC)}) k,
      lateral (select id from calls c where ${scope.inSamples} and variant_id = k.variant_id offset 0) c
  )`;
}

/** For the call `c`. `is true` keeps it a look-up in a hash, which needs no statistics to be planned well. */
export function isClassed(scope: GridScope, condition: RawBuilder<unknown>): RawBuilder<boolean> {
  return sql`((c.variant_id in (${classedVariants(scope, condition)})) is true)`;
}
