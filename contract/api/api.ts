import type { z } from "zod";
import { accountsApi } from "./accounts.ts";
import { acmgApi } from "./acmg.ts";
import { apiTokensApi } from "./api_tokens.ts";
import { auditApi } from "./audit.ts";
import { membersApi } from "./members.ts";
import { providerApi } from "./provider.ts";
import { classesApi } from "./classes.ts";
import type { FileOutput } from "./endpoint.ts";
import { dashboardApi } from "./dashboard.ts";
import { fileTwinsApi } from "./file_twins.ts";
import { filesApi } from "./files.ts";
import { filtersApi } from "./filters.ts";
import { panelsApi } from "./panels.ts";
import { genomeBrowserApi } from "./genome_browser.ts";
import { mailApi } from "./mail.ts";
import { referenceListsApi } from "./reference_lists.ts";
import { registrationsApi } from "./registrations.ts";
import { twoFactorApi } from "./two_factor.ts";
import { projectsApi } from "./projects.ts";
import { qualityApi } from "./quality.ts";
import { statisticsApi } from "./statistics.ts";
import { samplesApi } from "./samples.ts";
import { variantsApi } from "./variants.ts";
import { signOutApi } from "./sign_out.ts";
import { exportsApi } from "./exports.ts";
import { sampleDetailsApi } from "./sample_details.ts";
import { workspaceSettingsApi } from "./workspace_settings.ts";
import { externalExaminationsApi } from "./external_examinations.ts";
import { patientsApi } from "./patients.ts";
import { pickersApi } from "./pickers.ts";
import { relationsApi } from "./relations.ts";
import { biomarkersApi } from "./biomarkers.ts";
import { cnvApi } from "./cnv.ts";
import { polyTApi } from "./poly_t.ts";
import { microbiomeApi } from "./microbiome.ts";
import { listsApi } from "./lists.ts";
import { familiesApi } from "./families.ts";
import { phenotypeApi } from "./phenotype.ts";
import { browsersApi } from "./browsers.ts";
import { updatesApi } from "./updates.ts";
import { workflowsApi } from "./workflows.ts";
import { jobsApi } from "./jobs.ts";

/** Every call under `/ra`. The server's routes, the OpenAPI document and the clients' types all come from it. */
export const API = {
  ...accountsApi,
  ...twoFactorApi,
  ...registrationsApi,
  ...mailApi,
  ...referenceListsApi,
  ...workflowsApi,
  ...projectsApi,
  ...samplesApi,
  ...qualityApi,
  ...statisticsApi,
  ...dashboardApi,
  ...filesApi,
  ...fileTwinsApi,
  ...genomeBrowserApi,
  ...signOutApi,
  ...exportsApi,
  ...sampleDetailsApi,
  ...patientsApi,
  ...relationsApi,
  ...externalExaminationsApi,
  ...pickersApi,
  ...workspaceSettingsApi,
  ...variantsApi,
  ...filtersApi,
  ...classesApi,
  ...acmgApi,
  ...panelsApi,
  ...membersApi,
  ...apiTokensApi,
  ...auditApi,
  ...biomarkersApi,
  ...cnvApi,
  ...polyTApi,
  ...microbiomeApi,
  ...listsApi,
  ...familiesApi,
  ...phenotypeApi,
  ...browsersApi,
  ...updatesApi,
  ...jobsApi,
  ...providerApi,
};

export type Call = keyof typeof API;
export type FileCall = {
  [C in Call]: typeof API[C] extends { output: FileOutput } | { fileOutput: FileOutput } ? C : never;
}[Call];
export type Input<C extends Call> = z.input<typeof API[C]["input"]>;
export type Output<C extends Call> = typeof API[C]["output"] extends z.ZodType
  ? z.output<typeof API[C]["output"]>
  : never;
