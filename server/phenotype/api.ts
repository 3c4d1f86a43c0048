import type { phenotypeApi } from "../../contract/api/phenotype.ts";
import type { Handlers } from "../web/handlers.ts";

export const phenotypeHandlers: Handlers<typeof phenotypeApi> = {};
