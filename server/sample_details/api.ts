import type { sampleDetailsApi } from "../../contract/api/sample_details.ts";
import type { Handlers } from "../web/handlers.ts";
import { readSampleDetails } from "./read_sample_details.ts";
import { saveSampleDetails } from "./save_sample_details.ts";

export const sampleDetailsHandlers: Handlers<typeof sampleDetailsApi> = {
  "GET /examination": async ({ db, actor, input }) => ({
    sample: await readSampleDetails(db, actor, input.sampleId),
  }),

  "PUT /examination": async ({ services, actor, input }) => ({
    sample: await saveSampleDetails(services, actor, input),
    message: "Sample information has been updated.",
  }),
};
