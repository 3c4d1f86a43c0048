import { AsyncLocalStorage } from "node:async_hooks";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { unlessMissing } from "./local_file.ts";
import { clearAbandonedScratch, createScratch } from "./scratch_folder.ts";
import { MissingFile } from "./storage_error.ts";
import type { StoreBackend } from "./store_backend.ts";

/** A request holds no lock, so a file stays this long after it was last asked for: time enough to open it. */
const GRACE_MS = 10 * 60_000;

/** Local copies of objects, shared by the processes of one data folder. The least recently used go first. */
export class FileCache {
  readonly #files: string;
  readonly #downloads: string;
  readonly #fetching = new Map<string, Promise<void>>();
  readonly #held = new AsyncLocalStorage<DisposableStack>();

  constructor(
    root: string,
    private readonly source: Pick<StoreBackend, "stat" | "copyTo">,
    private readonly limitBytes: number,
    private readonly graceMs = GRACE_MS,
  ) {
    this.#files = join(root, "files");
    this.#downloads = join(root, "downloads");
  }

  /** No process evicts a file that `work` has asked for until it ends. */
  async holding<T>(work: () => Promise<T>): Promise<T> {
    using held = new DisposableStack();
    return await this.#held.run(held, work);
  }

  async path(key: string): Promise<string> {
    const path = join(this.#files, key);
    while (!await this.#use(path)) {
      if (!this.#fetching.has(key)) {
        this.#fetching.set(key, this.#fetch(key, path).finally(() => this.#fetching.delete(key)));
      }
      await this.#fetching.get(key);
    }
    return path;
  }

  async #use(path: string): Promise<boolean> {
    using opened = new DisposableStack();
    const file = opened.use(await Deno.open(path).catch(unlessMissing));
    if (!file) return false;
    await file.lock(false);
    await file.utime(new Date(), new Date());
    // It may have been evicted between the opening and the lock.
    if ((await Deno.stat(path).catch(unlessMissing))?.ino !== (await file.stat()).ino) return false;
    const held = this.#held.getStore();
    if (held && !held.disposed) held.use(opened.move());
    return true;
  }

  async #fetch(key: string, path: string): Promise<void> {
    // An earlier fetch may have ended since the caller looked.
    if (await Deno.stat(path).catch(unlessMissing)) return;
    const found = await this.source.stat(key);
    if (!found) throw new MissingFile(key);
    await Deno.mkdir(this.#files, { recursive: true });
    await this.trim(found.size);
    await using folder = await createScratch(this.#downloads);
    const draft = join(folder.path, key);
    await this.source.copyTo(key, draft);
    // Unlike a rename, a link leaves in place a copy that another process has fetched and locked meanwhile.
    await Deno.link(draft, path).catch((error) => {
      if (!(error instanceof Deno.errors.AlreadyExists)) throw error;
    });
  }

  async keys(): Promise<string[]> {
    return await readdir(this.#files).catch(unlessMissing) ?? [];
  }

  /** In use or not: an erased file does not wait. */
  async forget(keys: string[]): Promise<void> {
    for (const key of keys) await rm(join(this.#files, key), { force: true });
  }

  /** Evicts until so many more bytes fit, or all that is left is in use. */
  async trim(room = 0): Promise<void> {
    await clearAbandonedScratch(this.#downloads);
    const entries = [];
    for (const key of await this.keys()) {
      const path = join(this.#files, key);
      const found = await Deno.stat(path).catch(unlessMissing);
      if (found) entries.push({ path, size: found.size, usedAt: Number(found.mtime) });
    }
    let excess = entries.reduce((sum, { size }) => sum + size, room - this.limitBytes);
    for (const { path, size } of entries.sort((a, b) => a.usedAt - b.usedAt)) {
      if (excess <= 0) return;
      if (await this.#evict(path)) excess -= size;
    }
  }

  async #evict(path: string): Promise<boolean> {
    // NFS gives an exclusive lock only on a file that is open for writing.
    using file = await Deno.open(path, { write: true }).catch(unlessMissing);
    if (!file) return true;
    if (!await file.tryLock(true)) return false;
    const { mtime, nlink } = await file.stat();
    if (Date.now() - Number(mtime) < this.graceMs) return false;
    if (nlink !== 0) await rm(path, { force: true });
    return true;
  }
}
