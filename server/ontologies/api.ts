import type { pickersApi } from "../../contract/api/pickers.ts";
import type { Handlers } from "../web/handlers.ts";
import { searchTerms } from "./search_terms.ts";

export const pickerHandlers: Handlers<typeof pickersApi> = {
  "GET /terms": ({ services, actor, input }) => searchTerms(services, actor, input),
};
