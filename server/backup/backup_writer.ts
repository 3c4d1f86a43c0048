import { existsSync } from "node:fs";
import { rm, rmdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Bytes, fileSha256, syncFolder, tryLink, writePrivate } from "./backup_files.ts";
import { readContents } from "./contents.ts";
import { CONTENTS, type Entry, MANIFEST, type Manifest, manifestText, UNFINISHED } from "./manifest.ts";

const LOCK = ".lock";

/** Fills a folder that takes the backup's name only once it is whole, and otherwise goes away with its scope. */
export class BackupWriter implements AsyncDisposable {
  readonly #entries: Entry[] = [];
  /** By checksum, a file of this backup. A stored file can have several keys, and a genome several versions. */
  readonly #written = new Map<string, string>();
  #earlier?: { folder: string; entries: Map<string, Entry> };

  private constructor(
    private readonly folder: string,
    private readonly draft: string,
    private readonly lock: Deno.FsFile,
  ) {}

  static async create(folder: string): Promise<BackupWriter> {
    const draft = folder + UNFINISHED;
    // A mount point or a link could not be replaced at the end.
    await rmdir(folder).catch(({ code }) => {
      if (code === "ENOENT") return;
      throw new Error(
        `${folder} cannot be replaced (${code}). Give a new folder, such as ${join(folder, "backup")}.`,
      );
    });
    if (!await removeAbandoned(draft)) throw new Error(`Another backup is being written to ${folder}.`);
    await Deno.mkdir(draft, { recursive: true, mode: 0o700 });
    const lock = await Deno.open(join(draft, LOCK), { createNew: true, write: true, mode: 0o600 });
    await lock.lock(true);
    return new BackupWriter(folder, draft, lock);
  }

  /** Lets `reuse` take files from an earlier backup on the same file system. */
  async shareWith(folder: string): Promise<void> {
    const entries = await Array.fromAsync(readContents(folder));
    this.#earlier = { folder, entries: new Map(entries.map((entry) => [entry.path, entry])) };
  }

  /** Links the earlier backup's file, if that was `expected` and still reads as it was written. */
  async reuse(path: string, expected: (entry: Entry) => boolean | Promise<boolean>): Promise<boolean> {
    const entry = this.#earlier?.entries.get(path);
    if (!entry || !await expected(entry)) return false;
    const source = join(this.#earlier!.folder, path);
    const found = await fileSha256(source).catch(() => undefined);
    if (found !== entry.sha256 || !await tryLink(source, join(this.draft, path))) return false;
    this.#record(entry);
    return true;
  }

  /** Returns false, and keeps nothing, if the bytes are not as `expected`. */
  async add(path: string, bytes: Bytes, expected = (_entry: Entry): boolean => true): Promise<boolean> {
    const target = join(this.draft, path);
    const entry = { path, ...await writePrivate(target, bytes) };
    if (!expected(entry)) {
      await Deno.remove(target);
      return false;
    }
    const twin = this.#written.get(entry.sha256);
    if (twin && await tryLink(twin, `${target}.link`)) await Deno.rename(`${target}.link`, target);
    this.#record(entry);
    return true;
  }

  #record(entry: Entry): void {
    this.#entries.push(entry);
    this.#written.set(entry.sha256, join(this.draft, entry.path));
  }

  async finish(fields: Omit<Manifest, "bytes" | "contentsSha256">): Promise<Manifest> {
    const encoder = new TextEncoder();
    const lines = this.#entries.values().map((entry) => encoder.encode(`${JSON.stringify(entry)}\n`));
    const manifest = {
      ...fields,
      bytes: this.#entries.reduce((sum, { size }) => sum + size, 0),
      contentsSha256: (await writePrivate(join(this.draft, CONTENTS), lines)).sha256,
    };
    await syncFolder(this.draft, true);
    await writePrivate(join(this.draft, MANIFEST), [encoder.encode(manifestText(manifest))]);
    await syncFolder(this.draft);
    await Deno.rename(this.draft, this.folder);
    await Deno.remove(join(this.folder, LOCK));
    await syncFolder(dirname(this.folder));
    return manifest;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    using _held = this.lock;
    await rm(this.draft, { recursive: true, force: true });
  }
}

/** Removes what a killed backup left. Returns false if its writer is alive. */
export async function removeAbandoned(draft: string): Promise<boolean> {
  if (!existsSync(draft)) return true;
  using lock = await Deno.open(join(draft, LOCK), { create: true, write: true, mode: 0o600 });
  if (!await lock.tryLock(true)) return false;
  await rm(draft, { recursive: true });
  return true;
}
