import type { Endpoints } from "./endpoint.ts";

export const microbiomeApi = {} satisfies Endpoints;
