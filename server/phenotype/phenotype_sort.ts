import { type RawBuilder, sql } from "kysely";
import type { VariantQuery } from "../../contract/api/variants.ts";
import {
  BENIGN_FACTORS,
  EFFECT_WEIGHTS,
  FREQUENCY_FACTORS,
  type GeneFits,
  MISFIT_SHARE,
  PATHOGENIC_EVIDENCE,
} from "../../genomics/phenotype/score_variant.ts";
import type { Actor } from "../accounts/actor.ts";
import { consequenceMask } from "../call_sets/consequence_mask.ts";
import type { Services } from "../services.ts";
import { type GridScope, openScope } from "../variants/grid_scope.ts";
import { samplePhenotypes } from "./sample_phenotypes.ts";

export interface WithGeneFits {
  /** By sample id. */
  geneFits?: Map<number, GeneFits | undefined>;
}

/** What a query that sorts by phenotype needs from files. Any other needs nothing. */
export async function geneFitsFor(
  services: Services,
  actor: Actor,
  query: Pick<VariantQuery, "sampleId" | "sampleIds" | "projectId"> & { sortBy?: string },
): Promise<WithGeneFits> {
  if (query.sortBy !== "phenotypeRank") return {};
  const samples = await samplePhenotypes(services, await openScope(services.db, actor, query));
  return { geneFits: new Map(samples.map(({ phenotype, profile }) => [phenotype.sampleId, profile?.fits])) };
}

/** Of the call `c`: ascending, the best comes first. Absent for a sample that cannot be ranked. */
export function phenotypeRankSql(scope: GridScope, { geneFits }: WithGeneFits): RawBuilder<number | null> {
  const cases = scope.samples.flatMap(({ sampleId, callSetId }) => {
    const fits = geneFits?.get(sampleId);
    return fits ? sql`when ${sql.lit(callSetId)} then -${scoreSql(scope, fits)}` : [];
  });
  return cases.length > 0 ? sql`case c.call_set_id ${sql.join(cases, sql` `)} end` : sql`null::float8`;
}

const float = (value: number): RawBuilder<number> => sql`${sql.lit(value)}::float8`;

function cases(whens: [RawBuilder<unknown>, number][]): RawBuilder<number | null> {
  return sql`case ${
    sql.join(whens.map(([when, then]) => sql`when ${when} then ${float(then)}`), sql` `)
  } end`;
}

function effectSql(mask: RawBuilder<unknown>): RawBuilder<number | null> {
  return cases(
    EFFECT_WEIGHTS.map((
      { weight, terms },
    ) => [sql`${mask} & ${sql.lit(consequenceMask(terms))} <> 0`, weight]),
  );
}

/** `scoreVariant` in SQL. A test holds the two together. */
function scoreSql(scope: GridScope, { byGene, unknown }: GeneFits): RawBuilder<number | null> {
  const byVerdict = (weights: Record<number, number>): RawBuilder<number | null> =>
    sql`case greatest(c.clinvar_value, ${scope.acmg.class}) ${
      sql.join(
        Object.entries(weights).map(([value, weight]) =>
          sql`when ${sql.lit(Number(value))} then ${float(weight)}`
        ),
        sql` `,
      )
    } end`;
  const rarity = cases(
    FREQUENCY_FACTORS.map(({ above, factor }) => [sql`c.max_af > ${float(above)}`, factor]),
  );
  const effect = effectSql(sql`pair.mask`);
  const evidence = sql`coalesce(
    case when ${effect} = ${effectSql(sql`c.consequence_mask`)} then ${byVerdict(PATHOGENIC_EVIDENCE)} end,
    ${effect} * coalesce(${rarity}, 1) * coalesce(${byVerdict(BENIGN_FACTORS)}, 1))`;
  // As a subquery, the text is parsed once and not for each call.
  const fit = sql`coalesce(((select ${JSON.stringify(byGene)}::text::jsonb) -> pair.gene)::float8, ${
    float(unknown)
  })`;
  return sql`(
    select max(100 * ${evidence} * (${float(MISFIT_SHARE)} + ${float(1 - MISFIT_SHARE)} * ${fit}))
    from unnest(c.genes, c.gene_masks) as pair (gene, mask))`;
}
