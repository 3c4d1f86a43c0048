import type { ApiClient } from "../../client/api_client.ts";
import type { FilePlace } from "../../contract/collections.ts";
import type { PlannedColumns } from "../../contract/plan_columns.ts";
import type { SkippedFolder } from "../../contract/run_folder.ts";
import { notify } from "../shared/notify.tsx";
import { refreshQueries } from "../shared/use_query.ts";
import type { RunChoice } from "./run_choice.ts";

const AT_ONCE = 3;
const CLEAR_AFTER_MS = 10_000;

export const UPLOAD_FINISHED = "File upload finished. It is safe to close the window now";
export const LANES_TO_COME = "Wait for the upload: a sample may have more lanes to come.";

export interface UploadItem {
  path: string;
  /** What it is sent as. */
  name: string;
  file: File;
  /** It is a multi-sample VCF. */
  joint?: PlannedColumns;
  state: "waiting" | "checking" | "sending" | "done" | "known" | "failed";
  bytes: number;
  error?: string;
}

/** The files chosen for one place, on their way to the server. */
export class UploadQueue {
  items: UploadItem[] = [];
  /** Only for input files. */
  run?: RunChoice;
  #planning: Promise<unknown> = Promise.resolve();
  #stop?: AbortController;
  #clearing?: ReturnType<typeof setTimeout>;
  readonly #watchers = new Set<() => void>();

  constructor(private api: ApiClient, private place: FilePlace) {}

  get sending(): boolean {
    return this.#stop !== undefined;
  }

  /** The files to be sent or already sent: all but those that are set aside or left out. */
  get wanted(): UploadItem[] {
    return this.run?.wanted ?? this.items;
  }

  get unsent(): UploadItem[] {
    return this.wanted.filter(({ state }) => state !== "done" && state !== "known");
  }

  /** Returns the function that ends the watching. */
  watch(changed: () => void): () => void {
    this.#watchers.add(changed);
    return () => this.#watchers.delete(changed);
  }

  add = (files: File[], skipped: SkippedFolder[] = []): void => {
    clearTimeout(this.#clearing);
    const added = files.map((file): UploadItem => ({
      path: file.webkitRelativePath || file.name,
      name: file.name.normalize("NFC"),
      file,
      state: "waiting",
      bytes: 0,
    }));
    // Such files make samples by their names, so the user sees how they pair up before any is sent.
    if (this.place.collection === "q") {
      this.#planning = this.#planning.then(() => this.#addInputs(added, skipped))
        .catch(() => notify("The files could not be looked through. Reload the page.", "danger"));
      return;
    }
    this.items = this.#joined(added);
    if (!this.sending) this.start();
    this.#changed();
  };

  remove = (items: UploadItem[]): void => {
    this.items = this.items.filter((item) => !items.includes(item));
    if (this.items.length === 0) this.run = undefined;
    this.run?.replan(this.items);
    this.#changed();
  };

  clear = (): void => this.remove(this.items);

  /** Takes samples into the upload, or leaves them out. */
  choose = (samples: string[], wanted: boolean): void => {
    clearTimeout(this.#clearing);
    for (const name of samples) this.run!.leftOut[wanted ? "delete" : "add"](name);
    this.#changed();
  };

  stop = (): void => this.#stop?.abort();

  start = async (): Promise<void> => {
    const { signal } = this.#stop = new AbortController();
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    // Inputs that are added meanwhile wait until the user has seen them.
    const seen = this.run && this.unsent;
    const next = (): UploadItem | undefined =>
      (seen ?? this.unsent).find((item) => item.state === "waiting" && this.items.includes(item));
    for (const item of this.unsent) Object.assign(item, { state: "waiting", error: undefined });
    await Promise.all(Array.from({ length: AT_ONCE }, async () => {
      for (let item; !signal.aborted && (item = next());) await this.#send(item, signal);
    }));
    await this.#findTwins();
    removeEventListener("beforeunload", warn);
    this.#stop = undefined;
    const [twin] = this.run?.twinWarnings ?? [];
    if (twin) this.#tellUnwatched(twin, "danger");
    if (this.unsent.length === 0) {
      this.#tellUnwatched(UPLOAD_FINISHED, "success");
      this.#clearing = setTimeout(() => {
        if (!twin) this.clear();
        // A large file is checked after it has arrived, which can still change its sample's status.
        refreshQueries();
      }, CLEAR_AFTER_MS);
    }
    this.#changed();
  };

  /** Choosing a file again replaces the earlier choice. Two of one path in one choice both stay, as a conflict. */
  #joined(added: UploadItem[]): UploadItem[] {
    const paths = new Set(added.map(({ path }) => path));
    const isBusy = ({ state }: UploadItem): boolean => state === "checking" || state === "sending";
    return [...this.items.filter((item) => !paths.has(item.path) || isBusy(item)), ...added];
  }

  async #addInputs(added: UploadItem[], skipped: SkippedFolder[]): Promise<void> {
    const run = this.run ?? new (await import("./run_choice.ts")).RunChoice();
    await run.readSheets(this.#joined(added), skipped);
    await run.readColumns(added);
    run.replan(this.items = this.#joined(added));
    this.run = run;
    this.#changed();
    await this.#findTwins();
    this.#changed();
  }

  async #findTwins(): Promise<void> {
    await this.run?.findTwins(this.api, this.place)
      .catch(({ message }: Error) => notify(`The files were not checked for a mix-up. ${message}`, "danger"));
  }

  async #send(item: UploadItem, signal: AbortSignal): Promise<void> {
    this.#update(item, { state: "checking", bytes: 0 });
    try {
      const { sendFile } = await import("./send_file.ts");
      const state = await sendFile(this.api, this.place, item, {
        signal,
        onProgress: (progress) => signal.aborted || this.#update(item, progress),
      });
      this.#update(item, { state, bytes: item.file.size });
      await refreshQueries();
    } catch (error) {
      if (signal.aborted) return this.#update(item, { state: "waiting" });
      const { message } = error as Error;
      this.#update(item, { state: "failed", error: message });
      this.#tellUnwatched(`${item.name} was not uploaded. ${message}`, "danger");
    }
  }

  #tellUnwatched(message: string, tone: "success" | "danger"): void {
    if (this.#watchers.size === 0) notify(message, tone);
  }

  #update(item: UploadItem, changes: Partial<UploadItem>): void {
    Object.assign(item, changes);
    this.#changed();
  }

  #changed(): void {
    for (const changed of this.#watchers) changed();
  }
}
