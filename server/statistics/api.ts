import type { statisticsApi } from "../../contract/api/statistics.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { Refused } from "../errors.ts";
import { printReport } from "../microbiome/print_report.ts";
import { findSample } from "../samples/find_sample.ts";
import { currentReport } from "../sign_out/history.ts";
import type { Handlers } from "../web/handlers.ts";
import { globalReport } from "./global_report.ts";
import { projectStatistics } from "./project_statistics.ts";

export const statisticsHandlers: Handlers<typeof statisticsApi> = {
  "GET /project_statistics": ({ db, actor, input }) => projectStatistics(db, actor, input.projectId),
  "POST /make_global_report": ({ services, actor, input }) => globalReport(services, actor, input.projectId),
  async "POST /make_report"({ services, db, actor, input: { sampleId, projectId } }) {
    if (sampleId) {
      const { analysisType } = await findSample(db, actor, sampleId);
      return await (analysisType === ANALYSIS_TYPE.microbiome
        ? printReport(services, actor, sampleId, "summary")
        : currentReport(services, actor, sampleId));
    }
    if (projectId) return await globalReport(services, actor, projectId);
    // A guess could hand out another patient's report.
    throw new Refused(
      "invalid",
      "Report can't be created. Name a signed-out sample in id_examination, or a project in id_project.",
    );
  },
};
