import { type RawBuilder, sql } from "kysely";
import type { CriterionCode } from "../../contract/acmg_criteria.ts";
import type { Weighed } from "../../contract/acmg_points.ts";
import { isSwitchedOff, reviewedVerdict, weighDecision } from "../../contract/acmg_review.ts";
import type { CriterionDecision } from "../../contract/api/acmg.ts";
import type { Db } from "../db/database.ts";
import { numberArray } from "../db/sql_lists.ts";
import { acmgSwitches } from "./acmg_switches.ts";

/** The two ACMG columns of the grid, as SQL on the call `c`. */
export interface AcmgSql {
  /** Under the workspace's switch and its reviewers' decisions. */
  class: RawBuilder<number | null>;
  reviewed: RawBuilder<boolean>;
  /** Looked up by key. */
  genebeClass: RawBuilder<number | null>;
  /** For `joinedGenebeClass`. The database drops it from a query that does not use that. */
  genebeJoin: RawBuilder<unknown>;
  joinedGenebeClass: RawBuilder<number | null>;
}

interface ReviewedCall {
  callId: number;
  decisions: { code: CriterionCode; decision: CriterionDecision }[];
  findings: Weighed[] | null;
}

/**
 * Reviewed calls are few, and their class depends on the annotation of each call set as well as on the decisions.
 * So it is worked out for each query, by the same rules as in the dialog, and never stored.
 */
export async function acmgSql(
  db: Db,
  { workspaceId, analysisType }: { workspaceId: number; analysisType: number },
  callSetIds: number[],
): Promise<AcmgSql> {
  const { useClinvar } = await acmgSwitches(db, workspaceId);
  const { rows } = await sql<ReviewedCall>`
    select c.id as call_id, decisions, (
      select summary -> 'acmgMet'
      from annotations where annotation_version = cs.annotation_version and variant_id = k.variant_id
    ) as findings
    from (
      select variant_id, jsonb_agg(jsonb_build_object('code', code, 'decision', decision)) as decisions
      from acmg_changes where workspace_id = ${workspaceId} and analysis_type = ${analysisType} and in_force
      group by variant_id
    ) k, call_sets cs,
      lateral (select id from calls where call_set_id = cs.id and variant_id = k.variant_id offset 0) c
    where cs.id = any (${numberArray(callSetIds, "integer")})`.execute(db);
  const reviewed = rows.flatMap(({ callId, decisions, findings }) => {
    const decided = decisions.filter(({ code }) => !isSwitchedOff(code, useClinvar))
      .map(({ code, decision }) => weighDecision(code, decision));
    return decided.length > 0
      ? [{ callId, value: reviewedVerdict(findings ?? [], decided, useClinvar).class }]
      : [];
  });

  const isAmong = (calls: typeof reviewed): RawBuilder<boolean> =>
    sql`c.id = any (${numberArray(calls.map(({ callId }) => callId), "bigint")})`;
  const automatic = useClinvar
    ? sql<number | null>`c.acmg_class`
    : sql<number | null>`c.acmg_class_without_clinvar`;
  const cases = [...Map.groupBy(reviewed, ({ value }) => value)].map(([value, calls]) =>
    sql`when ${isAmong(calls)} then ${sql.lit(value)}`
  );
  const opinion = sql`genebe.workspace_id = ${workspaceId} and genebe.variant_id = c.variant_id`;
  return {
    class: cases.length > 0 ? sql`case ${sql.join(cases, sql` `)} else ${automatic} end` : automatic,
    reviewed: isAmong(reviewed),
    genebeJoin: sql`left join genebe_opinions genebe on ${opinion}`,
    joinedGenebeClass: sql`genebe.class`,
    genebeClass: sql`(select class from genebe_opinions genebe where ${opinion})`,
  };
}
