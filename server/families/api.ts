import type { familiesApi } from "../../contract/api/families.ts";
import type { Handlers } from "../web/handlers.ts";

export const familiesHandlers: Handlers<typeof familiesApi> = {};
