import type { cnvApi } from "../../contract/api/cnv.ts";
import type { Handlers } from "../web/handlers.ts";

export const cnvHandlers: Handlers<typeof cnvApi> = {};
