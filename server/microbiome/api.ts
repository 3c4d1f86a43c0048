import type { microbiomeApi } from "../../contract/api/microbiome.ts";
import type { Handlers } from "../web/handlers.ts";

export const microbiomeHandlers: Handlers<typeof microbiomeApi> = {};
