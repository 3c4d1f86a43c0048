import type { ApiClient } from "../../client/api_client.ts";
import type { FilePlace } from "../../contract/collections.ts";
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
    this.sheets = await findSheets(
      items,
      async ({ file }, bytes) => new Uint8Array(await file.slice(0, bytes).arrayBuffer()),
    );
  }

  replan(items: UploadItem[]): void {
    this.sheets = this.sheets.filter((sheet) => items.some(({ path }) => path === sheet.path));
    this.plan = planRun(items, this.sheets, this.skipped);
    for (const { file, filename } of this.plan.samples.flatMap(({ files }) => files)) file.name = filename;
  }

  /** Before an upload the server can compare names, and after it checksums too. */
  async findTwins(api: ApiClient, { projectId, sampleId }: FilePlace): Promise<void> {
    const filenames = this.plan.samples.flatMap(({ files }) => files.map(({ filename }) => filename));
    const { twins } = await api.call("POST /file_twins", { projectId, sampleId, filenames });
    this.twins = new Map(twins.map(({ filename, warning }) => [filename, warning]));
  }

  get twinWarnings(): string[] {
    return this.wanted.flatMap(({ name }) => this.twins.get(name) ?? []);
  }
}
