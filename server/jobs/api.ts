import type { jobsApi } from "../../contract/api/jobs.ts";
import type { Handlers } from "../web/handlers.ts";

export const jobCallHandlers: Handlers<typeof jobsApi> = {};
