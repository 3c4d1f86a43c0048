import type { FilterChoice } from "../../contract/api/filter_choice.ts";
import type { FilterHpoTerm } from "../../contract/filter.ts";
import { PHENOTYPIC_ABNORMALITY } from "../../contract/phenotype.ts";
import type { Hpo, HpoTerm } from "../../genomics/ontology/hpo.ts";
import type { Actor } from "../accounts/actor.ts";
import { Refused } from "../errors.ts";
import type { Services } from "../services.ts";
import { workspaceCatalogues } from "./catalogues.ts";

const MAX_FOUND = 30;

/** The terms that are named, or that match a text, or else the broadest. Nothing where HPO is not installed. */
export async function findHpoTerms(
  services: Services,
  actor: Actor,
  { hpoIds, search, workflowId }: { hpoIds?: string[]; search?: string; workflowId?: number },
): Promise<FilterHpoTerm[] | undefined> {
  const catalogues = await workspaceCatalogues(services, actor, workflowId);
  const all = (await Promise.all(catalogues.map((catalogue) => catalogue.hpo()))).filter((hpo) =>
    hpo !== undefined
  );
  if (all.length === 0) return undefined;
  const pick = (hpo: Hpo): HpoTerm[] => {
    if (hpoIds) return hpoIds.flatMap((id) => hpo.term(id.toUpperCase()) ?? []);
    if (search) return hpo.search(search, MAX_FOUND);
    return hpo.withDescendants(PHENOTYPIC_ABNORMALITY).filter(({ parents }) =>
      parents.includes(PHENOTYPIC_ABNORMALITY)
    );
  };
  const unknown = hpoIds?.find((id) => !all.some((hpo) => hpo.term(id.toUpperCase())));
  if (unknown !== undefined) throw new Refused("invalid", `${unknown} is not a term of the installed HPO.`);
  const names = new Map(all.flatMap(pick).map(({ id, name }) => [id, name]));
  return [...names].map(([hpoId, hpoTermName]) => ({
    hpoId,
    hpoTermName,
    hpoGenes: [...new Set(all.flatMap((hpo) => hpo.genesOf(hpoId) ?? []))].sort(),
  }));
}

/** Looks up the genes of the terms that a choice names by id alone. */
export async function withHpoGenes(
  services: Services,
  actor: Actor,
  choice: FilterChoice,
): Promise<FilterChoice> {
  const [complete, bare] = [true, false].map((has) =>
    choice.hpoTerms?.filter(({ hpoGenes }) => Boolean(hpoGenes) === has) ?? []
  );
  if (bare.length === 0) return choice;
  const found = await findHpoTerms(services, actor, { hpoIds: bare.map(({ hpoId }) => hpoId) });
  if (!found) {
    throw new Refused("invalid", "cufi.hpo_terms is not valid: no reference in use has HPO's genes.");
  }
  return { ...choice, hpoTerms: [...complete, ...found] };
}
