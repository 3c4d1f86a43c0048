import type { qualityApi } from "../../contract/api/quality.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Handlers } from "../web/handlers.ts";
import { listGaps, listTargets } from "./coverage_rows.ts";
import { projectPage } from "./pages/project_page.tsx";
import { projectQuality } from "./project_quality.ts";
import { qualitySpreadsheet } from "./quality_spreadsheet.ts";
import { requireMappedProject } from "./require_mapped_project.ts";
import { sampleQuality } from "./sample_quality.ts";
import { showReport } from "./show_report.ts";

export const qualityHandlers: Handlers<typeof qualityApi> = {
  "GET /examination_qc": ({ services, actor, input }) => sampleQuality(services, actor, input),
  "GET /examination_qc_targets": ({ services, actor, input }) => listTargets(services, actor, input),
  "GET /examination_qc_gaps": ({ services, actor, input }) => listGaps(services, actor, input),
  "GET /showqc": ({ services, actor, input }) => showReport(services, actor, input),
  async "POST /showqc"({ db, actor, input: { projectId } }) {
    const quality = await projectQuality(db, actor, projectId);
    await requireMappedProject(db, projectId);
    await recordEvent(db, actor, "project.export_qc", { projectId });
    return qualitySpreadsheet(quality);
  },
  async "GET /showprojectqc"({ db, services, actor, input: { projectId } }) {
    const quality = await projectQuality(db, actor, projectId);
    await requireMappedProject(db, projectId);
    await recordEvent(db, actor, "qc.open_report", { projectId });
    return projectPage(quality, services.settings.locale);
  },
};
