import type { polyTApi } from "../../contract/api/poly_t.ts";
import type { Handlers } from "../web/handlers.ts";

export const polyTHandlers: Handlers<typeof polyTApi> = {};
