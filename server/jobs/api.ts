import type { jobsApi } from "../../contract/api/jobs.ts";
import { cancelAnalysis } from "../analyses/cancel_analysis.ts";
import type { Handlers } from "../web/handlers.ts";

export const jobCallHandlers: Handlers<typeof jobsApi> = {
  "POST /examination_cancel": ({ services, actor, input }) => cancelAnalysis(services, actor, input.sampleId),
};
