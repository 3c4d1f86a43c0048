import type { phenotypeApi } from "../../contract/api/phenotype.ts";
import type { Handlers } from "../web/handlers.ts";
import { explainRank, rankCalls } from "./rank_calls.ts";

export const phenotypeHandlers: Handlers<typeof phenotypeApi> = {
  "POST /phenotype_ranks": ({ services, actor, input }) => rankCalls(services, actor, input),
  "GET /phenotype_match": ({ services, actor, input }) => explainRank(services, actor, input),
};
