import type { Endpoints } from "./endpoint.ts";

export const updatesApi = {} satisfies Endpoints;
