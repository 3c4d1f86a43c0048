import type { ApiClient } from "../../client/api_client.ts";
import type { ExportFormat } from "../../contract/export_columns.ts";
import { choose } from "./choose.ts";
import { lookUpSample } from "./look_up.ts";
import { saveDownload } from "./save_download.ts";

export interface ReportOptions {
  project: string;
  sample: string;
  output?: string;
}

export interface ExportOptions extends ReportOptions {
  filter?: string;
  format: ExportFormat;
}

export async function saveExport(api: ApiClient, options: ExportOptions): Promise<void> {
  const { sampleId } = await lookUpSample(api, options);
  const filter = options.filter === undefined ? undefined : await lookUpFilter(api, options.filter);
  const response = await api.fetch("POST /export", { sampleId, filter, format: options.format });
  await saveDownload(response, options.output);
}

export async function saveReport(api: ApiClient, options: ReportOptions): Promise<void> {
  const { sampleId } = await lookUpSample(api, options);
  await saveDownload(await api.fetch("POST /make_report_vars", { sampleId }), options.output);
}

async function lookUpFilter(api: ApiClient, wanted: string): Promise<{ filterId: number }> {
  const { filterOptions } = await api.call("GET /cufi", {});
  const { filterId } = choose("filter", wanted, filterOptions, (one) => [one.filterId, one.filterName]);
  return { filterId };
}
