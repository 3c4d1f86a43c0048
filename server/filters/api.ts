import type { Output } from "../../contract/api/api.ts";
import type { FilterChoice } from "../../contract/api/filter_choice.ts";
import type { filtersApi } from "../../contract/api/filters.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Services } from "../services.ts";
import type { Handlers } from "../web/handlers.ts";
import { workspaceCatalogues } from "./catalogues.ts";
import { findHpoTerms, withHpoGenes } from "./hpo_terms.ts";
import { listFilters } from "./list_filters.ts";
import { deleteFilter, lockFilter, saveFilter, setDefaultFilter } from "./save_filter.ts";
import { searchGenes } from "./search_genes.ts";

export const filterHandlers: Handlers<typeof filtersApi> = {
  "GET /cufi": ({ db, actor, input }) => listFilters(db, actor, input.workflowId),

  "POST /cufi": ({ services, actor, input: { filter, saveAsNew } }) =>
    saveAsNew
      ? save(services, actor, { ...filter, filterLocked: false })
      : save(services, actor, filter, filter.filterId),

  "POST /filter_save": ({ services, actor, input: { filter, name, description } }) =>
    save(services, actor, { ...filter, filterName: name, filterNote: description, filterLocked: false }),

  async "PATCH /cufi"({ db, actor, input: { chosenFilterId, workflowId } }) {
    await setDefaultFilter(db, actor, workflowId, chosenFilterId);
    return await changed(db, actor, "Current filter was set as default.", workflowId);
  },

  async "PUT /cufi"({ db, actor, input: { filterId, filterLocked } }) {
    await lockFilter(db, actor, filterId, filterLocked);
    return await changed(db, actor, filterLocked ? "Filter was locked." : "Filter was unlocked.");
  },

  async "DELETE /cufi"({ db, actor, input }) {
    await deleteFilter(db, actor, input.filterId);
    return await changed(db, actor, "Selected filter was deleted.");
  },

  "GET /ac": async ({ services, actor, input }) => ({
    geneOptions: searchGenes(await workspaceCatalogues(services, actor, input.workflowId), input.acData),
  }),

  async "GET /hpo"({ services, actor, input }) {
    const hpo = await findHpoTerms(services, actor, input);
    return {
      installed: hpo !== undefined,
      hpo: hpo ?? [],
      hpoOptions: hpo?.map(({ hpoId, hpoTermName }) => ({ hpoId, hpoTermName })) ?? [],
    };
  },
};

async function save(
  services: Services,
  actor: Actor,
  choice: FilterChoice,
  over?: number,
): Promise<Output<"POST /cufi">> {
  const filterId = await saveFilter(services.db, actor, await withHpoGenes(services, actor, choice), over);
  const isNew = over === undefined;
  const listing = await changed(services.db, actor, isNew ? "New filter is ready." : "Filter was saved");
  return { ...listing, filterId, newFilterId: isNew ? filterId : null };
}

async function changed(
  db: Services["db"],
  actor: Actor,
  message: string,
  workflowId?: number,
): Promise<Output<"PUT /cufi">> {
  const { savedFilters, filterOptions } = await listFilters(db, actor, workflowId);
  return { message, savedFilters, filterOptions };
}
