import type { Endpoints } from "./endpoint.ts";

export const polyTApi = {} satisfies Endpoints;
