import type { qualityApi } from "../../contract/api/quality.ts";
import type { Handlers } from "../web/handlers.ts";
import { listGaps, listTargets } from "./coverage_rows.ts";
import { projectPage } from "./pages/project_page.tsx";
import { projectQuality } from "./project_quality.ts";
import { qualitySpreadsheet } from "./quality_spreadsheet.ts";
import { sampleQuality } from "./sample_quality.ts";
import { showReport } from "./show_report.ts";

export const qualityHandlers: Handlers<typeof qualityApi> = {
  "GET /examination_qc": ({ services, actor, input }) => sampleQuality(services, actor, input),
  "GET /examination_qc_targets": ({ services, actor, input }) => listTargets(services, actor, input),
  "GET /examination_qc_gaps": ({ services, actor, input }) => listGaps(services, actor, input),
  "GET /showqc": ({ services, actor, input }) => showReport(services, actor, input),
  "POST /showqc": async ({ db, actor, input }) =>
    qualitySpreadsheet(await projectQuality(db, actor, input.projectId)),
  "GET /showprojectqc": async ({ db, services, actor, input }) =>
    projectPage(await projectQuality(db, actor, input.projectId), services.settings.locale),
};
