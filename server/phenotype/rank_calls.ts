import { sql } from "kysely";
import type { CallRank, PhenotypeMatch, PhenotypeRanks } from "../../contract/api/phenotype.ts";
import { CONSEQUENCES } from "../../contract/consequences.ts";
import { scoreVariant, type VariantFacts } from "../../genomics/phenotype/score_variant.ts";
import type { Actor } from "../accounts/actor.ts";
import { consequenceMask } from "../call_sets/consequence_mask.ts";
import type { Db } from "../db/database.ts";
import { numberArray } from "../db/sql_lists.ts";
import type { Services } from "../services.ts";
import { type GridScope, openScope } from "../variants/grid_scope.ts";
import { findCalls } from "../variants/variant_rows.ts";
import { type ProfiledSample, samplePhenotypes } from "./sample_phenotypes.ts";

interface StoredCall extends Omit<VariantFacts, "pairs"> {
  callId: number;
  callSetId: number;
  genes: string[];
  geneMasks: number[];
}

/** The scores of some of the samples' calls. A call that is not theirs, or has no score, is left out. */
export async function rankCalls(
  services: Services,
  actor: Actor,
  { sampleIds, callIds = [] }: { sampleIds: number[]; callIds?: number[] },
): Promise<PhenotypeRanks> {
  const scope = await openScope(services.db, actor, { sampleIds });
  const samples = await samplePhenotypes(services, scope);
  return {
    samples: samples.map(({ phenotype }) => phenotype),
    ranks: await scoreCalls(services.db, scope, samples, callIds),
  };
}

/** One call's score, and which of its gene's terms each of the patient's matched. */
export async function explainRank(
  services: Services,
  actor: Actor,
  { sampleId, variantId }: { sampleId: number; variantId: number },
): Promise<PhenotypeMatch> {
  const scope = await openScope(services.db, actor, { sampleId });
  const callIds = await findCalls(services.db, scope.samples[0], [variantId]);
  const samples = await samplePhenotypes(services, scope);
  const [{ phenotype, profile }] = samples;
  const [rank] = await scoreCalls(services.db, scope, samples, callIds);
  const found = rank && profile?.matches[rank.gene];
  const matches = !found ? [] : phenotype.terms.map((patientTerm, place) => {
    const at = found.findIndex((term, index) => index % 3 === 0 && term === place);
    const term = (offset: number) => at < 0 ? null : profile!.terms[found[at + offset]];
    return { patientTerm, geneTerm: term(1), commonAncestor: term(2) };
  });
  return { phenotype, rank: rank ?? null, matches };
}

async function scoreCalls(
  db: Db,
  scope: GridScope,
  samples: ProfiledSample[],
  callIds: number[],
): Promise<CallRank[]> {
  const fitsOf = new Map(
    scope.samples.map(({ callSetId }, index) => [callSetId, samples[index].profile?.fits]),
  );
  const { rows } = await sql<StoredCall>`
    select c.id as call_id, c.call_set_id, c.genes, c.gene_masks, c.clinvar_value, c.max_af,
      ${scope.acmg.class} as acmg_class
    from unnest(${numberArray([...new Set(callIds)], "bigint")}) as wanted (id),
      lateral (select * from calls where id = wanted.id offset 0) c
    where ${scope.inSamples}`.execute(db);
  return rows.flatMap(({ callId, callSetId, genes, geneMasks, ...facts }) => {
    const pairs = genes.map((gene, index) => ({
      gene,
      consequence: CONSEQUENCES.find((term) => consequenceMask([term]) === geneMasks[index])!,
    }));
    const fits = fitsOf.get(callSetId);
    const scored = fits && scoreVariant({ ...facts, pairs }, fits);
    return scored ? { callId, ...scored } : [];
  });
}
