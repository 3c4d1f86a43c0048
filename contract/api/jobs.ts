import type { Endpoints } from "./endpoint.ts";

export const jobsApi = {} satisfies Endpoints;
