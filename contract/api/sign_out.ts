import type { Endpoints } from "./endpoint.ts";

export const signOutApi = {} satisfies Endpoints;
