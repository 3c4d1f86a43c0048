import type { browsersApi } from "../../contract/api/browsers.ts";
import type { Handlers } from "../web/handlers.ts";

export const browsersHandlers: Handlers<typeof browsersApi> = {};
