import type { signOutApi } from "../../contract/api/sign_out.ts";
import type { Handlers } from "../web/handlers.ts";

export const signOutHandlers: Handlers<typeof signOutApi> = {};
