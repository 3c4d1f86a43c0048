import { z } from "zod";
import { ROLE } from "../roles.ts";
import { Done, type Endpoints, Id } from "./endpoint.ts";

export const jobsApi = {
  "POST /examination_cancel": {
    summary: "Cancel a sample's analysis, waiting or running. A re-run leaves the earlier status and results",
    access: ROLE.analyst,
    input: z.object({ sampleId: Id }),
    output: z.object({ ...Done.shape, status: z.number().describe("The sample's status now") }),
  },
} satisfies Endpoints;
