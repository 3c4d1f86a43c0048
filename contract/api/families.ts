import type { Endpoints } from "./endpoint.ts";

export const familiesApi = {} satisfies Endpoints;
