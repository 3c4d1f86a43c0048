import type { biomarkersApi } from "../../contract/api/biomarkers.ts";
import type { Handlers } from "../web/handlers.ts";

export const biomarkersHandlers: Handlers<typeof biomarkersApi> = {};
