import type { listsApi } from "../../contract/api/lists.ts";
import type { Handlers } from "../web/handlers.ts";

export const listsHandlers: Handlers<typeof listsApi> = {};
