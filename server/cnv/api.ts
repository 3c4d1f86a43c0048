import type { cnvApi } from "../../contract/api/cnv.ts";
import { notFound, Refused } from "../errors.ts";
import { findProject } from "../projects/find_project.ts";
import { findSample } from "../samples/find_sample.ts";
import type { Handlers } from "../web/handlers.ts";
import { readCnvAssessment } from "./read_cnv_assessment.ts";

export const cnvHandlers: Handlers<typeof cnvApi> = {
  async "GET /cnv_assessment"({ db, actor, input }) {
    await findSample(db, actor, input.sampleId, "readResults");
    return { ...await readCnvAssessment(db, input.sampleId), referenceSampleNames: [], genes: [] };
  },
  async "GET /cnv_plot"({ db, actor, input }) {
    await findSample(db, actor, input.sampleId, "readResults");
    throw notFound("gene", input.name);
  },
  async "POST /cnv_analysis"({ db, actor, input }) {
    await findProject(db, actor, input.projectId);
    throw new Refused("conflict", "The CNV analysis has not failed.");
  },
};
