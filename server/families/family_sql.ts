import { type RawBuilder, sql } from "kysely";
import type { FamilyCall } from "../../contract/api/family_call.ts";
import { FAMILY_RULES, type FamilyRule, rulesOfKind, type Sharing } from "../../contract/family_analysis.ts";
import { isSure } from "../../contract/family_genotypes.ts";
import { numberArray, textArray } from "../db/sql_lists.ts";
import type { FamiliesTables } from "../db/tables/families.ts";
import type { GridSample, GridScope } from "../variants/grid_scope.ts";
import type { FamilyNow } from "./read_family.ts";

export type StoredFamilyCall = Pick<FamiliesTables["familyCalls"], "fits" | "unsure" | "genotypes"> & {
  partners: FamilyCall["partners"] | null;
};

/** A single base of an MNV goes with the whole. */
const VARIANT = sql`case c.part_of when 0 then c.variant_id else c.part_of end`;

/** Those of the chosen rules that a sample's result in use can answer. */
export function answerable(family: FamilyNow | undefined, rules: FamilyRule[]): FamilyRule[] {
  return family?.resultId ? rules.filter((rule) => rulesOfKind(family.kind).includes(rule)) : [];
}

/** The call `c` may fit one of the rules. What no result speaks of is never hidden. Absent if it hides nothing. */
export function fitsRules({ samples }: GridScope, chosen: FamilyRule[]): RawBuilder<boolean> | undefined {
  const cases = samples.flatMap(({ callSetId, family }) => {
    const rules = answerable(family, chosen);
    if (rules.length === 0) return [];
    const ofCall = sql`result_id = ${sql.lit(family!.resultId)} and variant_id = ${VARIANT}`;
    const paired = rules.includes("compound")
      ? sql`or (select true from family_pairs where ${ofCall} limit 1) is true`
      : sql``;
    return sql`when ${sql.lit(callSetId)} then
      (select fits && ${textArray(rules)} from family_calls where ${ofCall}) is not false ${paired}`;
  });
  return cases.length > 0 ? sql`(case c.call_set_id ${sql.join(cases, sql` `)} else true end)` : undefined;
}

/** Selects the `id` of each call that is the other half of a compound pair with a call `c` that passes. */
export function secondHitsSql(
  { callSetId, family }: GridSample,
  passes: RawBuilder<unknown>,
): RawBuilder<{ id: number }> {
  return sql`
    select distinct other.id from family_pairs p,
      lateral (
        select from calls c
        where c.call_set_id = ${callSetId} and c.variant_id = p.variant_id and c.part_of = 0 and ${passes} offset 0
      ) first,
      lateral (
        select id from calls where call_set_id = ${callSetId} and variant_id = p.partner_id and part_of = 0
        union all select id from calls where call_set_id = ${callSetId} and part_of <> 0 and part_of = p.partner_id
      ) other
    where p.result_id = ${family!.resultId}`;
}

/** The `StoredFamilyCall` of the call `c`. */
export function familyCallSql({ samples }: GridScope): RawBuilder<unknown> {
  const cases = samples.filter(({ family }) => family?.resultId)
    .map(({ callSetId, family }) => sql`when ${sql.lit(callSetId)} then ${sql.lit(family!.resultId)}`);
  if (cases.length === 0) return sql`null`;
  return sql`(
    select json_build_object('fits', fits, 'unsure', unsure, 'genotypes', genotypes, 'partners', (
      select json_agg(json_build_object('variantId', p.partner_id, 'certain', p.certain, 'label', coalesce(
        case when o.gene = c.gene then o.hgvsc end,
        (select concat(o.contig, ':', position, ' ', ref, '>', alt) from variants where id = p.partner_id)
      )) order by o.severity, o.locus, o.id)
      from family_pairs p, lateral (
        select * from calls where call_set_id = c.call_set_id and variant_id = p.partner_id and part_of = 0 offset 0
      ) o
      where p.result_id = f.result_id and p.variant_id = f.variant_id
    ))
    from family_calls f where result_id = case c.call_set_id ${
    sql.join(cases, sql` `)
  } end and variant_id = ${VARIANT}
  )`;
}

export function familyCall({ members }: FamilyNow, stored: StoredFamilyCall): FamilyCall {
  const partners = stored.partners ?? [];
  return {
    relatives: members.slice(1).map(({ sampleId, relation }) => {
      const own = stored.genotypes.find((one) => one.sampleId === sampleId)!;
      const { depth = null, altDepth = null, quality = null } = own;
      return {
        sampleId,
        relation,
        call: own.unlisted ? "unlisted" : own.call,
        sure: isSure(own),
        depth,
        altDepth,
        quality,
      };
    }),
    marks: FAMILY_RULES.flatMap((rule): FamilyCall["marks"][number] | [] => {
      if (rule !== "compound") {
        return stored.fits.includes(rule) ? { rule, certain: !stored.unsure.includes(rule) } : [];
      }
      return partners.length > 0 ? { rule, certain: partners.some(({ certain }) => certain) } : [];
    }),
    partners,
  };
}

/** How many of the scope's samples have the variant of the call `c`, as a call or as one base of an MNV. */
export function calledInSql({ samples }: GridScope): RawBuilder<number> {
  if (samples.length === 1) return sql`1`;
  return sql`(
    select count(distinct call_set_id)::integer from calls
    where call_set_id = any (${numberArray(samples.map(({ callSetId }) => callSetId), "integer")})
      and variant_id = c.variant_id
  )`;
}

export function sharingSql(scope: GridScope, sharing: Sharing): RawBuilder<boolean> {
  const count = { all: sql`= ${scope.samples.length}`, several: sql`> 1`, one: sql`= 1` }[sharing];
  return sql`${calledInSql(scope)} ${count}`;
}
