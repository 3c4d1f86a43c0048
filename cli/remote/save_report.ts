import type { ApiClient } from "../../client/api_client.ts";
import type { ReportType } from "../../contract/microbiome.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { lookUpSample } from "./look_up.ts";
import { bodyOf, saveDownload } from "./save_download.ts";

export interface ReportOptions {
  project: string;
  sample: string;
  type?: ReportType;
  output: string;
}

export async function saveReport(api: ApiClient, options: ReportOptions): Promise<void> {
  const { sampleId, analysisType } = await lookUpSample(api, options);
  const isMicrobiome = analysisType === ANALYSIS_TYPE.microbiome;
  if (options.type && !isMicrobiome) throw new Error("--type is for microbiome samples. Leave it out.");
  const response = isMicrobiome
    ? await api.fetch("POST /microbiome_report", { sampleId, reportType: options.type ?? "summary" })
    : await api.fetch("POST /make_report_vars", { sampleId });
  await saveDownload(bodyOf(response), options.output);
}
