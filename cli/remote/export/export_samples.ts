import { mkdir, stat } from "node:fs/promises";
import { join } from "node:path";
import type { ApiClient } from "../../../client/api_client.ts";
import type { Project } from "../../../contract/api/projects.ts";
import type { Sample } from "../../../contract/api/samples.ts";
import type { ExportFormat } from "../../../contract/export_columns.ts";
import { ROLE } from "../../../contract/roles.ts";
import { refusal } from "../../../contract/sample_rules.ts";
import { ANALYSIS_TYPE } from "../../../contract/workflows.ts";
import { choose } from "../choose.ts";
import { fileFailure } from "../file_failure.ts";
import { describeStatus } from "../listings.ts";
import { identifySample, lookUpProject } from "../look_up.ts";
import { bodyOf, saveDownload } from "../save_download.ts";
import { mergeVcfs } from "./merge_vcfs.ts";

export interface ExportOptions {
  project: string;
  /** Without any, the whole project. */
  sample?: string[];
  filter?: string;
  format: ExportFormat;
  output?: string;
}

type Download = (samples: Sample[]) => Promise<AsyncIterable<Uint8Array>>;

/** Exports samples into one file or pipe, or into a folder with a file for each. */
export async function exportSamples(api: ApiClient, options: ExportOptions): Promise<void> {
  const { output, format } = options;
  const project = await lookUpProject(api, options.project);
  const { samples: all } = await api.call("POST /examinations", { projectId: project.projectId });
  const download = project.analysisType === ANALYSIS_TYPE.microbiome
    ? taxonDownload(api, project, options)
    : await variantDownload(api, options);
  const samples = options.sample
    ? [...new Set(options.sample.map((wanted) => choose("sample", wanted, all, identifySample)))]
    : withResults(project, all);
  if (!output || !await isFolder(output)) return await saveDownload(await download(samples), output);

  await mkdir(output, { recursive: true }).catch(fileFailure("write", output));
  const names = samples.map(({ sampleName }) => sampleName.replace(/^\.|[\p{Cc}/\\:*?"<>|]/gu, "_"));
  for (const [index, sample] of samples.entries()) {
    // Some file systems take names that differ in case for one.
    const taken = names.filter((name) => name.toLowerCase() === names[index].toLowerCase()).length > 1;
    const path = join(output, `${names[index]}${taken ? `.id${sample.sampleId}` : ""}.${format}`);
    await saveDownload(await download([sample]), path);
    console.log(path);
  }
}

function withResults({ name, analysisType }: Project, samples: Sample[]): Sample[] {
  const action = analysisType === ANALYSIS_TYPE.microbiome ? "readMicrobiome" : "readResults";
  const ready = samples.filter((sample) => {
    if (!refusal(action, sample.status, ROLE.owner)) return true;
    console.error(`warning: ${sample.sampleName} is left out. It has no results: ${describeStatus(sample)}.`);
  });
  if (ready.length === 0) throw new Error(`No sample of project ${name} has results.`);
  return ready.sort((a, b) => a.sampleName < b.sampleName ? -1 : 1);
}

async function variantDownload(api: ApiClient, options: ExportOptions): Promise<Download> {
  const { format } = options;
  const filter = options.filter === undefined ? undefined : await lookUpFilter(api, options.filter);
  const one = async ({ sampleId }: Sample): Promise<AsyncIterable<Uint8Array>> =>
    bodyOf(await api.fetch("POST /export", { sampleId, filter, format }));
  return async (samples) => {
    if (samples.length === 1) return await one(samples[0]);
    if (format === "vcf") {
      const files = [];
      for (const sample of samples) files.push(await one(sample));
      return mergeVcfs(files);
    }
    const sampleIds = samples.map(({ sampleId }) => sampleId);
    const order = { sortBy: "sampleName", sortOrder: "ascending" } as const;
    return bodyOf(await api.fetch("POST /export", { sampleIds, filter, format, ...order }));
  };
}

function taxonDownload(api: ApiClient, { projectId }: Project, options: ExportOptions): Download {
  const { format, filter, sample = [] } = options;
  if (format !== "csv" && format !== "tsv" || filter !== undefined || sample.length > 1) {
    throw new Error(
      "A microbiome project exports its taxon table: csv or tsv, of one sample or all, unfiltered.",
    );
  }
  return async (samples) => {
    const sampleId = samples.length === 1 ? samples[0].sampleId : undefined;
    return bodyOf(await api.fetch("GET /microbiome_table", { projectId, sampleId, format }));
  };
}

async function lookUpFilter(api: ApiClient, wanted: string): Promise<{ filterId: number }> {
  const { filterOptions } = await api.call("GET /cufi", {});
  const { filterId } = choose("filter", wanted, filterOptions, (one) => [one.filterId, one.filterName]);
  return { filterId };
}

async function isFolder(path: string): Promise<boolean> {
  return /[\\/]$/.test(path) ||
    path !== "-" && await stat(path).then((info) => info.isDirectory(), () => false);
}
