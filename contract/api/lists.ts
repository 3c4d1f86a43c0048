import type { Endpoints } from "./endpoint.ts";

export const listsApi = {} satisfies Endpoints;
