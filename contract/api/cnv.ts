import type { Endpoints } from "./endpoint.ts";

export const cnvApi = {} satisfies Endpoints;
