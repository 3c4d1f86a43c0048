import type { microbiomeApi } from "../../contract/api/microbiome.ts";
import type { Handlers } from "../web/handlers.ts";
import { choosePrinting, microbiomeAccess, printingWorkspaces } from "./access.ts";
import { printReport } from "./print_report.ts";
import { projectComposition, readResult } from "./read_results.ts";
import { taxonTable } from "./taxon_table.ts";

export const microbiomeHandlers: Handlers<typeof microbiomeApi> = {
  "GET /microbiome": ({ db, actor, input }) => readResult(db, actor, input.sampleId),
  "GET /project_microbiome": ({ db, actor, input }) =>
    projectComposition(db, actor, input.projectId, input.rank),
  "GET /microbiome_table": ({ db, actor, input }) => taxonTable(db, actor, input),
  "POST /microbiome_report": ({ services, actor, input }) =>
    printReport(services, actor, input.sampleId, input.reportType),
  "GET /microbiome_access": ({ services, db, actor }) => microbiomeAccess(db, services.settings.site, actor),

  "GET /admin/microbiome_reports": async ({ services, db }) => ({
    workspaceIds: await printingWorkspaces(db, services.settings.site),
  }),

  async "PUT /admin/microbiome_reports"({ db, session, input: { workspaceId, mayPrint } }) {
    await choosePrinting(db, session, workspaceId, mayPrint);
    return { message: `The workspace can ${mayPrint ? "now" : "no longer"} print microbiome reports.` };
  },
};
