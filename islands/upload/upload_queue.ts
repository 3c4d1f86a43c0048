import type { ApiClient } from "../../client/api_client.ts";
import { parseFileName } from "../../contract/read_files.ts";
import { refreshQueries } from "../shared/use_query.ts";

const AT_ONCE = 3;
const CLEAR_AFTER_MS = 10_000;

export interface UploadItem {
  name: string;
  file: File;
  state: "waiting" | "checking" | "sending" | "done" | "known" | "failed";
  bytes: number;
  error?: string;
}

/** One project's chosen files on their way to the server. */
export class UploadQueue {
  items: UploadItem[] = [];
  #stop?: AbortController;
  #clearing?: ReturnType<typeof setTimeout>;

  constructor(private api: ApiClient, private projectId: number, private changed: () => void) {}

  get sending(): boolean {
    return this.#stop !== undefined;
  }

  /** The files that have not arrived, leaving out those that are set aside. */
  get unsent(): UploadItem[] {
    return this.items.filter(({ name, state }) =>
      state !== "done" && state !== "known" && parseFileName(name).kind !== "set_aside"
    );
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
    this.changed();
  };

  remove = (items: UploadItem[]): void => {
    this.items = this.items.filter((item) => !items.includes(item));
    this.changed();
  };

  stop = (): void => this.#stop?.abort();

  start = async (): Promise<void> => {
    const { signal } = this.#stop = new AbortController();
    for (const item of this.unsent) this.#update(item, { state: "waiting", error: undefined });
    await Promise.all(Array.from({ length: AT_ONCE }, async () => {
      for (let item; !signal.aborted && (item = this.unsent.find(({ state }) => state === "waiting"));) {
        await this.#send(item, signal);
      }
    }));
    this.#stop = undefined;
    if (this.unsent.length === 0) this.#clearing = setTimeout(() => this.remove(this.items), CLEAR_AFTER_MS);
    this.changed();
  };

  async #send(item: UploadItem, signal: AbortSignal): Promise<void> {
    this.#update(item, { state: "checking", bytes: 0 });
    try {
      const { sendFile } = await import("./send_file.ts");
      const state = await sendFile(this.api, this.projectId, item.file, {
        signal,
        onProgress: (progress) => signal.aborted || this.#update(item, progress),
      });
      this.#update(item, { state, bytes: item.file.size });
      await refreshQueries();
    } catch (error) {
      this.#update(
        item,
        signal.aborted ? { state: "waiting" } : { state: "failed", error: (error as Error).message },
      );
    }
  }

  #update(item: UploadItem, changes: Partial<UploadItem>): void {
    Object.assign(item, changes);
    this.changed();
  }
}
