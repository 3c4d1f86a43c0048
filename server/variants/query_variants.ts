import { sql } from "kysely";
import type { VariantPage, VariantQuery } from "../../contract/api/variants.ts";
import { SOURCE_KINDS } from "../../contract/reference.ts";
import { DEFAULT_PAGE_SIZE } from "../../contract/variant_grid.ts";
import type { Actor } from "../accounts/actor.ts";
import { readCnvAssessment } from "../cnv/read_cnv_assessment.ts";
import type { Db } from "../db/database.ts";
import { numberArray } from "../db/sql_lists.ts";
import { publicFamily } from "../families/read_family.ts";
import { otherFindings } from "../findings/other_findings.ts";
import { hiddenPathogenic } from "./explain_calls.ts";
import { planGrid } from "./grid_plan.ts";
import type { GridScope } from "./grid_scope.ts";
import { loadRows } from "./load_rows.ts";
import { pageOfAll, pageOfSome } from "./page_ids.ts";
import { callIds } from "./selection.ts";

/** One page of the grid, with all that is said beside it. */
export async function queryVariants(db: Db, actor: Actor, query: VariantQuery): Promise<VariantPage> {
  const plan = await planGrid(db, actor, query);
  const { scope, applied } = plan;
  const { page = 1, pageSize = DEFAULT_PAGE_SIZE } = query;
  const sampleIds = scope.samples.map(({ sampleId }) => sampleId);
  const unfilteredTotal = scope.calls + (applied.filter.splitMnv ? await extraBases(db, scope) : 0);
  const offset = (page - 1) * pageSize;
  const readPage = async (): Promise<Pick<VariantPage, "variants" | "total">> => {
    const { ids, total } = plan.whole
      ? await pageOfAll(db, plan, offset, pageSize, unfilteredTotal)
      : await pageOfSome(db, plan, offset, pageSize);
    return { variants: await loadRows(db, scope, ids), total };
  };
  // Before the CNVs: a result that lands in between must not read as assessed with none found.
  const cnvAssessments = query.tab !== "cnv" ? null : await Promise.all(
    sampleIds.map(async (sampleId) => ({ sampleId, ...await readCnvAssessment(db, sampleId) })),
  );
  const [{ variants, total }, hidden, others] = await Promise.all([
    readPage(),
    hiddenPathogenic(db, plan),
    otherFindings(db, actor, sampleIds),
  ]);
  return {
    ...others,
    cnvAssessments,
    variants,
    total,
    unfilteredTotal,
    preselectedCount: callIds(scope.selection.preselected).length + others.preselectedCount,
    signedOutCount: callIds(scope.selection.signedOut).length + others.signedOutCount,
    filterName: applied.filterName,
    filterRules: applied.rules,
    families: scope.samples.flatMap(({ family }) => family ? publicFamily(family) : []),
    unansweredRules: plan.unanswered,
    hiddenPathogenic: hidden.calls,
    hiddenPathogenicCount: hidden.count,
    preselectedWithoutCall: await preselectedWithoutCall(db, scope),
    notInstalled: scope.samples.map(({ sampleId, sources }) => ({
      sampleId,
      kinds: SOURCE_KINDS.filter((kind) => !sources.includes(kind)),
    })),
  };
}

/** How many more rows there are under Split MNV. */
async function extraBases(db: Db, scope: GridScope): Promise<number> {
  const { rows } = await sql<{ extra: number }>`
    select coalesce(sum(case when has_parts then -1 else 1 end), 0) as extra from calls c
    where ${scope.inSamples} and (has_parts or part_of <> 0)`.execute(db);
  return rows[0].extra;
}

async function preselectedWithoutCall(
  db: Db,
  scope: GridScope,
): Promise<VariantPage["preselectedWithoutCall"]> {
  const lost = scope.selection.preselected.filter(({ callId }) => callId === null);
  if (lost.length === 0) return [];
  const variants = await db.selectFrom("variants").select(["id", "contig", "position", "ref", "alt"])
    .where(sql<boolean>`id = any (${numberArray(lost.map(({ variantId }) => variantId), "integer")})`)
    .execute();
  const alleles = new Map(variants.map(({ id, ...allele }) => [id, allele]));
  return lost.map(({ sampleId, variantId }) => ({ sampleId, variantId, ...alleles.get(variantId)! }));
}
