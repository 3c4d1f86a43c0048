import type { tiersApi } from "../../contract/api/tiers.ts";
import type { Handlers } from "../web/handlers.ts";

export const tiersHandlers: Handlers<typeof tiersApi> = {};
