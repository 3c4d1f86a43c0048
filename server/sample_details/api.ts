import type { sampleDetailsApi } from "../../contract/api/sample_details.ts";
import type { Handlers } from "../web/handlers.ts";
import { listSampleRecords } from "./list_sample_records.ts";
import { markSample } from "./mark_sample.ts";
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

  "PATCH /examination": async ({ services, db, actor, input }) => ({
    message: await markSample(services, actor, input),
    sample: await readSampleDetails(db, actor, input.sampleId),
  }),

  "GET /examination_records": async ({ db, actor, input }) => ({
    records: await listSampleRecords(db, actor, input.sampleId),
  }),
};
