import type { Endpoints } from "./endpoint.ts";

export const browsersApi = {} satisfies Endpoints;
