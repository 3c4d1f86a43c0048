import type { ApiClient } from "../../client/api_client.ts";
import type { FilePlace } from "../../contract/collections.ts";
import { parseFileName } from "../../contract/read_files.ts";
import { notify } from "../shared/notify.tsx";
import { refreshQueries } from "../shared/use_query.ts";

const AT_ONCE = 3;
const CLEAR_AFTER_MS = 10_000;

export const UPLOAD_FINISHED = "File upload finished. It is safe to close the window now";
export const LANES_TO_COME = "Wait for the upload: a sample may have more lanes to come.";

export interface UploadItem {
  name: string;
  file: File;
  state: "waiting" | "checking" | "sending" | "done" | "known" | "failed";
  bytes: number;
  error?: string;
}

/** The files chosen for one place, on their way to the server. */
export class UploadQueue {
  items: UploadItem[] = [];
  #stop?: AbortController;
  #clearing?: ReturnType<typeof setTimeout>;
  readonly #watchers = new Set<() => void>();

  constructor(private api: ApiClient, private place: FilePlace) {}

  /** Such files make samples by their names, so the user sees how they pair up before any is sent. */
  get takesInputs(): boolean {
    return this.place.collection === "q";
  }

  get sending(): boolean {
    return this.#stop !== undefined;
  }

  /** The files to be sent or already sent: all but those that are set aside. */
  get wanted(): UploadItem[] {
    return this.items.filter(({ name }) => !this.takesInputs || parseFileName(name).kind !== "set_aside");
  }

  get unsent(): UploadItem[] {
    return this.wanted.filter(({ state }) => state !== "done" && state !== "known");
  }

  /** Returns the function that ends the watching. */
  watch(changed: () => void): () => void {
    this.#watchers.add(changed);
    return () => this.#watchers.delete(changed);
  }

  add = (files: File[]): void => {
    clearTimeout(this.#clearing);
    // Choosing a file again replaces the earlier choice. Two of one name in one choice both stay, and show as a conflict.
    const names = new Set(files.map(({ name }) => name));
    this.items = [
      ...this.items.filter(({ name, state }) =>
        !names.has(name) || state === "checking" || state === "sending"
      ),
      ...files.map((file): UploadItem => ({ name: file.name, file, state: "waiting", bytes: 0 })),
    ];
    if (!this.takesInputs && !this.sending) this.start();
    this.#changed();
  };

  remove = (items: UploadItem[]): void => {
    this.items = this.items.filter((item) => !items.includes(item));
    this.#changed();
  };

  stop = (): void => this.#stop?.abort();

  start = async (): Promise<void> => {
    const { signal } = this.#stop = new AbortController();
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    for (const item of this.unsent) this.#update(item, { state: "waiting", error: undefined });
    await Promise.all(Array.from({ length: AT_ONCE }, async () => {
      for (let item; !signal.aborted && (item = this.unsent.find(({ state }) => state === "waiting"));) {
        await this.#send(item, signal);
      }
    }));
    removeEventListener("beforeunload", warn);
    this.#stop = undefined;
    if (this.unsent.length === 0) {
      this.#tellUnwatched(UPLOAD_FINISHED, "success");
      this.#clearing = setTimeout(() => {
        this.remove(this.items);
        // A large file is checked after it has arrived, which can still change its sample's status.
        refreshQueries();
      }, CLEAR_AFTER_MS);
    }
    this.#changed();
  };

  async #send(item: UploadItem, signal: AbortSignal): Promise<void> {
    this.#update(item, { state: "checking", bytes: 0 });
    try {
      const { sendFile } = await import("./send_file.ts");
      const state = await sendFile(this.api, this.place, item.file, {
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
