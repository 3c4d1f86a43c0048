import type { Endpoints } from "./endpoint.ts";

export const biomarkersApi = {} satisfies Endpoints;
