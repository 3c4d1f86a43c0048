import type { Endpoints } from "./endpoint.ts";

export const tiersApi = {} satisfies Endpoints;
