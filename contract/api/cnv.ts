import { z } from "zod";
import { CnvAssessment, CnvPlot } from "../cnv.ts";
import { ROLE } from "../roles.ts";
import { Done, type Endpoints, Id, text } from "./endpoint.ts";

export const cnvApi = {
  "GET /cnv_assessment": {
    summary: "Whether a sample's copy number was assessed and how well, and the genes that can be plotted",
    access: ROLE.viewer,
    input: z.object({ sampleId: Id }),
    output: z.object({
      ...CnvAssessment.shape,
      referenceSampleNames: z.array(z.string()),
      genes: z.array(z.string()),
    }),
  },
  "GET /cnv_plot": {
    summary: "Observed and expected reads on each target of a gene",
    access: ROLE.viewer,
    input: z.object({ sampleId: Id, name: text(200).describe("The gene's symbol") }),
    output: CnvPlot,
  },
  "POST /cnv_analysis": {
    summary: "Start a project's CNV analysis again after it failed",
    access: ROLE.analyst,
    input: z.object({ projectId: Id }),
    output: Done,
  },
} satisfies Endpoints;
