import type { API } from "../contract/api/api.ts";
import { accountHandlers } from "./accounts/api.ts";
import { acmgHandlers } from "./acmg/api.ts";
import { apiTokenHandlers } from "./api_tokens/api.ts";
import { auditHandlers } from "./audit/api.ts";
import { memberHandlers } from "./members/api.ts";
import { providerHandlers } from "./provider/api.ts";
import { classHandlers } from "./classes/api.ts";
import { dashboardHandlers } from "./dashboard/api.ts";
import { fileTwinHandlers } from "./file_twins/api.ts";
import { fileHandlers } from "./files/api.ts";
import { filterHandlers } from "./filters/api.ts";
import { panelHandlers } from "./panels/api.ts";
import { genomeBrowserHandlers } from "./genome_browser/api.ts";
import { mailHandlers } from "./mail/api.ts";
import { referenceListHandlers } from "./reference_lists/api.ts";
import { registrationHandlers } from "./registrations/api.ts";
import { projectHandlers } from "./projects/api.ts";
import { qualityHandlers } from "./quality/api.ts";
import { statisticsHandlers } from "./statistics/api.ts";
import { sampleHandlers } from "./samples/api.ts";
import type { Handlers } from "./web/handlers.ts";
import { variantHandlers } from "./variants/api.ts";
import { signOutHandlers } from "./sign_out/api.ts";
import { exportHandlers } from "./exports/api.ts";
import { sampleDetailsHandlers } from "./sample_details/api.ts";
import { workspaceSettingsHandlers } from "./workspace_settings/api.ts";
import { externalExaminationHandlers } from "./external_examinations/api.ts";
import { pickerHandlers } from "./ontologies/api.ts";
import { patientHandlers } from "./patients/api.ts";
import { biomarkersHandlers } from "./biomarkers/api.ts";
import { cnvHandlers } from "./cnv/api.ts";
import { polyTHandlers } from "./poly_t/api.ts";
import { microbiomeHandlers } from "./microbiome/api.ts";
import { listsHandlers } from "./lists/api.ts";
import { familiesHandlers } from "./families/api.ts";
import { phenotypeHandlers } from "./phenotype/api.ts";
import { browsersHandlers } from "./browsers/api.ts";
import { updatesHandlers } from "./updates/api.ts";
import { workflowHandlers } from "./workflows/api.ts";
import { jobCallHandlers } from "./jobs/api.ts";

export const HANDLERS: Handlers<typeof API> = {
  ...accountHandlers,
  ...registrationHandlers,
  ...mailHandlers,
  ...referenceListHandlers,
  ...workflowHandlers,
  ...projectHandlers,
  ...sampleHandlers,
  ...qualityHandlers,
  ...statisticsHandlers,
  ...dashboardHandlers,
  ...fileHandlers,
  ...fileTwinHandlers,
  ...genomeBrowserHandlers,
  ...signOutHandlers,
  ...exportHandlers,
  ...sampleDetailsHandlers,
  ...patientHandlers,
  ...externalExaminationHandlers,
  ...pickerHandlers,
  ...workspaceSettingsHandlers,
  ...variantHandlers,
  ...filterHandlers,
  ...classHandlers,
  ...acmgHandlers,
  ...panelHandlers,
  ...memberHandlers,
  ...apiTokenHandlers,
  ...auditHandlers,
  ...biomarkersHandlers,
  ...cnvHandlers,
  ...polyTHandlers,
  ...microbiomeHandlers,
  ...listsHandlers,
  ...familiesHandlers,
  ...phenotypeHandlers,
  ...browsersHandlers,
  ...updatesHandlers,
  ...jobCallHandlers,
  ...providerHandlers,
};
