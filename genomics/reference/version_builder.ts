import { existsSync } from "node:fs";
import { type ReferenceKind, type ReferenceManifest, SOURCE_LABELS } from "../../contract/reference.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { fileDigest } from "./file_digest.ts";
import { ALIGNER_DIR, SOURCE_FILES, sourcePath } from "./layout.ts";
import type { Reference } from "./open_reference.ts";
import type { SourceAccount, SourceContext } from "./source_context.ts";

/** Fills the folder of a new version, source by source, and keeps the manifest's account of each. */
export class VersionBuilder {
  readonly sources: ReferenceManifest["sources"] = {};

  constructor(readonly context: SourceContext, readonly previous?: Reference) {}

  async prepare(
    kind: ReferenceKind,
    files: InputFile[],
    compile: () => Promise<SourceAccount>,
  ): Promise<void> {
    const { dir, onProgress } = this.context;
    const file = files.map(({ name }) => name).join(", ");
    onProgress(`${SOURCE_LABELS[kind]}: reading ${files.length > 2 ? `${files.length} files` : file}`);
    const { records, release, ...account } = await compile();
    const setAside = account.setAside?.filter(({ count }) => count > 0);
    for (const warning of account.warnings ?? []) onProgress(`Warning: ${warning}`);
    if (records === 0) return await this.#leaveOut(kind, file);
    this.sources[kind] = {
      file,
      release,
      records,
      setAside: setAside?.length ? setAside : undefined,
      warnings: account.warnings?.length ? account.warnings : undefined,
      digest: await fileDigest("sha256", SOURCE_FILES[kind].map((name) => `${dir}/${name}`)),
    };
  }

  /** Takes a source over from the previous version, if that has it, at no cost in space. */
  async carry(kind: ReferenceKind): Promise<void> {
    const source = this.previous?.manifest.sources[kind];
    if (!source) return;
    for (const name of SOURCE_FILES[kind]) await this.#link(name);
    this.sources[kind] ??= source;
  }

  async carryAlignerIndex(): Promise<void> {
    const from = `${this.previous?.dir}/${ALIGNER_DIR}`;
    if (!this.previous || !existsSync(from)) return;
    await Deno.mkdir(`${this.context.dir}/${ALIGNER_DIR}`);
    for await (const { name } of Deno.readDir(from)) await this.#link(`${ALIGNER_DIR}/${name}`);
  }

  async contigs(): Promise<ReferenceManifest["contigs"]> {
    if (!this.sources.fasta) return [];
    const index = await Deno.readTextFile(`${sourcePath(this.context.dir, "fasta")}.fai`);
    return index.trimEnd().split("\n").map((line) => line.split("\t"))
      .map(([name, length]) => ({ name, length: Number(length) }));
  }

  /** Installed but empty, a source would read as "no entry" for every variant. */
  async #leaveOut(kind: ReferenceKind, file: string): Promise<void> {
    const cause = `no record of ${file} lies on this genome`;
    if (this.previous?.manifest.sources[kind]) {
      throw new InputError(`${SOURCE_LABELS[kind]} cannot be replaced: ${cause}. Check its contigs' names.`);
    }
    this.context.onProgress(`Warning: ${cause}, so ${SOURCE_LABELS[kind]} is not installed.`);
    for (const name of SOURCE_FILES[kind]) await Deno.remove(`${this.context.dir}/${name}`);
  }

  async #link(name: string): Promise<void> {
    const [from, to] = [`${this.previous!.dir}/${name}`, `${this.context.dir}/${name}`];
    if (existsSync(to)) await Deno.remove(to);
    // Some network file systems have no hard links.
    await Deno.link(from, to).catch(() => Deno.copyFile(from, to));
  }
}
