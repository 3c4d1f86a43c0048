import { type RawBuilder, sql } from "kysely";
import { type Consequence, CONSEQUENCES } from "../../contract/consequences.ts";
import { consequenceMask } from "../call_sets/consequence_mask.ts";
import { textArray } from "../db/sql_lists.ts";

/** Few calls touch more genes than this. A subquery for each call would be several times slower. */
const INLINE_PAIRS = 3;

/** One (gene, consequence) pair of the call `c` has one of the terms and, if genes are given, one of those. */
export function hasPair(genes: string[] | undefined, terms: readonly Consequence[]): RawBuilder<boolean> {
  const mask = sql.lit(consequenceMask(terms));
  const anyGene = sql<boolean>`c.consequence_mask & ${mask} <> 0`;
  if (!genes) return anyGene;
  const wanted = textArray(genes.map((gene) => gene.toUpperCase()));
  const ofAnyTerm = CONSEQUENCES.every((term) => terms.includes(term));
  const inline = Array.from({ length: INLINE_PAIRS }, (_, index) => {
    const n = sql.lit(index + 1);
    const hasTerm = ofAnyTerm ? sql`` : sql`and c.gene_masks[${n}] & ${mask} <> 0`;
    return sql`
      when c.genes[${n}] = any (${wanted}) ${hasTerm} then true
      when cardinality(c.genes) <= ${n} then false`;
  });
  return sql`(${anyGene} and case when c.only_gene is not null then c.only_gene = any (${wanted})
    ${sql.join(inline, sql``)} else exists (
    select from unnest(c.genes, c.gene_masks) as pair (gene, mask)
    where pair.gene = any (${wanted}) and pair.mask & ${mask} <> 0 offset 0
  ) end)`;
}
