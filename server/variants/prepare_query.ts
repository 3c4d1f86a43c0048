import type { VariantQuery } from "../../contract/api/variants.ts";
import type { Actor } from "../accounts/actor.ts";
import { withHpoGenes } from "../filters/hpo_terms.ts";
import { refreshFrequencies } from "../frequencies/count_samples.ts";
import { geneFitsFor } from "../phenotype/phenotype_sort.ts";
import type { Services } from "../services.ts";

/** Does for a query what needs files, so that running it needs only the database. */
export async function prepareQuery<Query extends Pick<VariantQuery, "filter" | "sampleId">>(
  services: Services,
  actor: Actor,
  query: Query,
): Promise<Query> {
  await refreshFrequencies(services, actor.workspaceId);
  return {
    ...query,
    ...await geneFitsFor(services, actor, query),
    filter: query.filter && await withHpoGenes(services, actor, query.filter),
  };
}
