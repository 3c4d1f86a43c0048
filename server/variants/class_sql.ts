import { type RawBuilder, sql } from "kysely";
import { LIKELY_PATHOGENIC } from "../../contract/classes.ts";
import type { GridScope } from "./grid_scope.ts";

export const LAB_PATHOGENIC = sql`greatest(class_a, class_b) >= ${sql.lit(LIKELY_PATHOGENIC)}`;
export const CLINVAR_PATHOGENIC = sql`c.clinvar_value >= ${sql.lit(LIKELY_PATHOGENIC)}`;

/** The variants whose classes in this workspace meet a condition. */
export function classedVariants(scope: GridScope, condition: RawBuilder<unknown>): RawBuilder<number> {
  return sql`select variant_id from variant_classes
    where workspace_id = ${scope.workspaceId} and analysis_type = ${scope.analysisType} and ${condition}`;
}

/** For the call `c`. `is true` keeps it a look-up in a hash, which needs no statistics to be planned well. */
export function isClassed(scope: GridScope, condition: RawBuilder<unknown>): RawBuilder<boolean> {
  return sql`((c.variant_id in (${classedVariants(scope, condition)})) is true)`;
}
