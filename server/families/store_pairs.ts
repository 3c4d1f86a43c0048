import { sql } from "kysely";
import { CONSEQUENCE_IMPACT, CONSEQUENCES } from "../../contract/consequences.ts";
import type { FamilyAllele } from "../../contract/family_genotypes.ts";
import { compoundPairs } from "../../genomics/family/compound_pairs.ts";
import { consequenceMask } from "../call_sets/consequence_mask.ts";
import type { Db } from "../db/database.ts";
import { numberArray } from "../db/sql_lists.ts";
import type { StoredGenotype } from "../db/tables/families.ts";
import { CLINVAR_PATHOGENIC } from "../variants/class_sql.ts";
import { pedigreeOf } from "./describe_work.ts";
import type { FamilyNow } from "./read_family.ts";

/** ACMG's BA1. A commoner allele is half of a pair only if ClinVar calls it pathogenic. */
const MAX_FREQUENCY = 0.05;
const STRONG = consequenceMask(CONSEQUENCES.filter((term) => CONSEQUENCE_IMPACT[term] !== "MODIFIER"));
const OUTSIDE = consequenceMask(["upstream_gene_variant", "downstream_gene_variant", "intergenic_variant"]);
const INSERT_ROWS = 5000;

type Hit = FamilyAllele & { variantId: number };
type Pair = [variantId: number, partnerId: number, certain: boolean];

/** Finds a result's compound pairs by the proband's current annotation, and puts them in place of the earlier ones. */
export async function storePairs(db: Db, now: FamilyNow, resultId: number): Promise<void> {
  const pairedCallSetId = now.members[0].callSetId!;
  const pairs = now.kind === "family" ? await findPairs(db, now, resultId, pairedCallSetId) : [];
  await db.transaction().execute(async (trx) => {
    const result = await trx.updateTable("familyResults").set({ pairedCallSetId }).where("id", "=", resultId)
      .returning("id").executeTakeFirst();
    if (!result) return;
    await trx.deleteFrom("familyPairs").where("resultId", "=", resultId).execute();
    for (let first = 0; first < pairs.length; first += INSERT_ROWS) {
      await sql`
        insert into family_pairs (result_id, variant_id, partner_id, certain)
        select ${resultId}::integer, (p ->> side)::integer, (p ->> 1 - side)::integer, (p ->> 2)::boolean
        from json_array_elements(${JSON.stringify(pairs.slice(first, first + INSERT_ROWS))}::text::json) p,
          generate_series(0, 1) side
        on conflict do nothing`.execute(trx);
    }
  });
}

/** At least one half must be in or next to an exon, or known as pathogenic: a genome's introns would pair by the million. */
async function findPairs(db: Db, now: FamilyNow, resultId: number, callSetId: number): Promise<Pair[]> {
  const { rows: genes } = await sql<{ ids: number[]; strong: number[] }>`
    select array_agg(variant_id) as ids, array_agg(variant_id) filter (where strong) as strong from (
      select pair.gene, c.variant_id, pair.mask & ${STRONG} <> 0 or ${CLINVAR_PATHOGENIC} as strong
      from calls c, unnest(c.genes, c.gene_masks) as pair (gene, mask)
      where c.call_set_id = ${callSetId} and c.part_of = 0 and pair.gene <> ''
        and (${CLINVAR_PATHOGENIC} or coalesce(c.max_af, 0) <= ${MAX_FREQUENCY} and pair.mask & ${OUTSIDE} = 0)
    ) hits group by gene having count(*) > 1 and bool_or(strong)`.execute(db);
  const family = pedigreeOf(now);
  const pairs: Pair[] = [];
  for (const { ids, strong } of genes) {
    const hits = await readHits(db, now, resultId, ids, family.members.length);
    const rest = new Set(hits);
    for (const hit of hits.filter(({ variantId }) => strong.includes(variantId))) {
      rest.delete(hit);
      for (const other of rest) {
        for (const { fit } of compoundPairs([hit, other], family)) {
          pairs.push([hit.variantId, other.variantId, fit === "fits"]);
        }
      }
    }
    // The embedded database answers without a turn of the event loop, in which requests could be read.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return pairs;
}

async function readHits(
  db: Db,
  { members }: FamilyNow,
  resultId: number,
  ids: number[],
  people: number,
): Promise<Hit[]> {
  const { rows } = await sql<FamilyAllele["allele"] & { variantId: number; genotypes: StoredGenotype[] }>`
    select wanted.id as variant_id, v.contig, v.position, v.ref, v.alt, f.genotypes
    from unnest(${numberArray(ids, "integer")}) as wanted (id),
      lateral (select * from variants where id = wanted.id offset 0) v,
      lateral (select genotypes from family_calls where result_id = ${resultId} and variant_id = wanted.id offset 0) f`
    .execute(db);
  return rows.map(({ variantId, genotypes, ...allele }) => ({
    variantId,
    allele,
    genotypes: Array.from(
      { length: people },
      (_, at) =>
        genotypes.find(({ sampleId }) => sampleId === members.at(at)?.sampleId) ?? { call: "unknown" },
    ),
  }));
}
