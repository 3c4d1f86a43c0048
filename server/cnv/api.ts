import type { cnvApi } from "../../contract/api/cnv.ts";
import type { Handlers } from "../web/handlers.ts";
import { readCnvOverview } from "./read_cnv_overview.ts";
import { readCnvPlot } from "./read_cnv_plot.ts";
import { restartCnv } from "./restart_cnv.ts";

export const cnvHandlers: Handlers<typeof cnvApi> = {
  "GET /cnv_assessment": ({ db, actor, input }) => readCnvOverview(db, actor, input.sampleId),
  "GET /cnv_plot": ({ services, actor, input }) => readCnvPlot(services, actor, input.sampleId, input.name),
  async "POST /cnv_analysis"({ services, actor, input }) {
    await restartCnv(services, actor, input.projectId);
    return { message: "The CNV analysis will be started." };
  },
};
