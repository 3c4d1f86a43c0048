import type { updatesApi } from "../../contract/api/updates.ts";
import type { Handlers } from "../web/handlers.ts";

export const updatesHandlers: Handlers<typeof updatesApi> = {};
