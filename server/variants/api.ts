import type { variantsApi } from "../../contract/api/variants.ts";
import type { Handlers } from "../web/handlers.ts";

export const variantHandlers: Handlers<typeof variantsApi> = {};
