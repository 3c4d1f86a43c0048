import type { Endpoints } from "./endpoint.ts";

export const phenotypeApi = {} satisfies Endpoints;
