import type { Endpoints } from "./endpoint.ts";

export const variantsApi = {} satisfies Endpoints;
