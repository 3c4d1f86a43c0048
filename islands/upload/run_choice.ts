import type { ApiClient } from "../../client/api_client.ts";
import type { StoredFile } from "../../contract/api/files.ts";
import type { FilePlace } from "../../contract/collections.ts";
import { findColumns, planColumns } from "../../contract/plan_columns.ts";
import { type PlannedSample, planRun, type RunPlan } from "../../contract/plan_run.ts";
import type { SkippedFolder } from "../../contract/run_folder.ts";
import { findSheets, type FoundSheet } from "../../contract/sample_sheet/find_sheets.ts";
import type { UploadItem } from "./upload_queue.ts";

export type ChosenSample = PlannedSample<UploadItem>;

/** The samples that the chosen input files will make, and which of them the user wants. */
export class RunChoice {
  plan: RunPlan<UploadItem> = planRun<UploadItem>([], []);
  sheets: FoundSheet[] = [];
  skipped: SkippedFolder[] = [];
  /** Signs of a mix-up, by the name that a file is sent under. */
  twins = new Map<string, string>();
  readonly leftOut = new Set<string>();
  /** The project's inputs, if a multi-sample VCF's columns may clash with their samples. */
  stored: StoredFile[] = [];
  readonly #columns = new Map<string, string[]>();

  get samples(): ChosenSample[] {
    return this.plan.samples.filter(({ name }) => !this.leftOut.has(name));
  }

  get wanted(): UploadItem[] {
    return this.samples.flatMap(({ files }) => files.map(({ file }) => file));
  }

  get whyNotStart(): string | undefined {
    return this.sheets.some(({ error }) => error)
      ? "The sample sheet cannot be read. Mend it, or go on without it."
      : this.samples.find(({ conflict }) => conflict)?.conflict;
  }

  async readSheets(items: UploadItem[], skipped: SkippedFolder[]): Promise<void> {
    this.skipped = [...new Map([...this.skipped, ...skipped].map((one) => [one.path, one])).values()];
    this.sheets = await findSheets(items, readStart);
  }

  async readColumns(added: UploadItem[]): Promise<void> {
    for (const { path } of added) this.#columns.delete(path);
    for (const [path, columns] of await findColumns(added, readStart)) this.#columns.set(path, columns);
  }

  replan(items: UploadItem[]): void {
    this.sheets = this.sheets.filter((sheet) => items.some(({ path }) => path === sheet.path));
    const plan = planRun(items, this.sheets, this.skipped);
    this.plan = { ...plan, samples: planColumns(plan.samples, this.#columns) };
    for (const { files, joint } of this.plan.samples) {
      for (const { file, filename } of files) Object.assign(file, { name: filename, joint });
    }
  }

  /** Before an upload the server can compare names, and after it checksums too. */
  async findTwins(api: ApiClient, { projectId, sampleId }: FilePlace): Promise<void> {
    const filenames = this.plan.samples.flatMap(({ files }) => files.map(({ filename }) => filename));
    const { twins } = await api.call("POST /file_twins", { projectId, sampleId, filenames });
    this.twins = new Map(twins.map(({ filename, warning }) => [filename, warning]));
    if (this.#columns.size > 0 && projectId) {
      this.stored = (await api.call("GET /get_files", { collection: "q", projectId })).files;
    }
  }

  get twinWarnings(): string[] {
    return this.wanted.flatMap(({ name }) => this.twins.get(name) ?? []);
  }
}

async function readStart({ file }: UploadItem, bytes: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, bytes).arrayBuffer());
}
