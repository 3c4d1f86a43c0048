import { statfsSync } from "node:fs";
import type { SourceKind } from "../../../contract/reference.ts";
import { InputError } from "../../formats/input_error.ts";
import type { InputFile } from "../../formats/input_file.ts";
import { ensureAlignerIndex } from "../aligner_index.ts";
import { buildReference } from "../build_reference.ts";
import { lockFolder } from "../lock_folder.ts";
import { openReference, type Reference, requireGenome } from "../open_reference.ts";
import { grch38Files, type LargeSource } from "./catalogue.ts";
import { bytesKept, download } from "./download.ts";
import { describeRemote, type RemoteFile } from "./remote_file.ts";

export interface InstallOptions {
  out: string;
  large?: LargeSource[];
  /** Fetches the current ClinVar alone, into a reference that exists. */
  onlyClinvar?: boolean;
  mirror?: string;
  onProgress?: (message: string) => void;
  onTransfer?: (name: string, bytes: number, total?: number) => void;
}

type Planned = RemoteFile & { kind: SourceKind };

const DOWNLOADS_DIR = ".downloads";
/** Room for building from a file, as a multiple of its size: the aligner's index, sorting and the result. */
const BUILD_ROOM: Partial<Record<SourceKind, number>> = { fasta: 11, clinvar: 8, dbsnp: 2.5, gnomad: 0.5 };
const USUAL_BUILD_ROOM = 3;

/** Downloads the public files of GRCh38 and builds them into `out`, the aligner's index included. */
export async function installReference(options: InstallOptions): Promise<Reference> {
  const { out, large = [], onlyClinvar, mirror, onProgress, onTransfer } = options;
  if (onlyClinvar) await requireGrch38(out);
  const planned: Planned[] = [];
  for (const file of grch38Files(large).filter(({ kind }) => !onlyClinvar || kind === "clinvar")) {
    const remote = await describeRemote(file, mirror);
    if (file.hasMd5 && !remote.md5) {
      onProgress?.(`Warning: ${file.name}.md5 is missing, so ${file.name} cannot be verified.`);
    }
    planned.push({ ...remote, kind: file.kind });
  }

  const dir = `${out}/${DOWNLOADS_DIR}`;
  await Deno.mkdir(dir, { recursive: true });
  using _lock = await lockFolder(dir, () => onProgress?.(`Waiting for another installation in ${out}`));
  checkRoom(planned, dir, out);

  const sources: Partial<Record<SourceKind, InputFile[]>> = {};
  for (const remote of planned) {
    const { name, bytes, kind } = remote;
    onProgress?.(`Downloading ${name}${bytes ? ` (${inUnits(bytes)})` : ""}`);
    const path = await download(remote, dir, {
      onProgress,
      onBytes: (done) => onTransfer?.(name, done, bytes),
    });
    (sources[kind] ??= []).push({ path, name });
  }

  const reference = await buildReference({ ...sources, out, assembly: "GRCh38", onProgress })
    .catch((error) => {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(
        `${error.message}\nThe downloads are kept in ${dir}. Remove a file there to fetch it anew.`,
      );
    });
  if (!onlyClinvar) await ensureAlignerIndex(reference, onProgress);
  for (const { name } of planned) {
    await Deno.remove(`${dir}/${name}`);
    await Deno.remove(`${dir}/${name}.origin`);
  }
  return reference;
}

async function requireGrch38(out: string): Promise<void> {
  const reference = await openReference(out);
  requireGenome(reference, "ClinVar");
  const { assembly } = reference.manifest;
  if (assembly === "GRCh38") return;
  throw new InputError(
    `ClinVar is downloaded for GRCh38 only, and this reference is ${assembly}. ` +
      'Add its file with "readout reference build --clinvar".',
  );
}

function checkRoom(planned: Planned[], dir: string, out: string): void {
  let needed = 0;
  for (const remote of planned) {
    needed += (remote.bytes ?? 0) * (1 + (BUILD_ROOM[remote.kind] ?? USUAL_BUILD_ROOM)) -
      bytesKept(remote, dir);
  }
  const { bavail, bsize } = statfsSync(dir);
  if (needed <= bavail * bsize) return;
  throw new Error(
    `Installing needs about ${inUnits(needed)}, but ${out} has ${inUnits(bavail * bsize)} free. ` +
      "Make room, or choose another folder with --out.",
  );
}

function inUnits(bytes: number): string {
  return bytes >= 1e9 ? `${(bytes / 1e9).toFixed(1)} GB` : `${Math.ceil(bytes / 1e5) / 10} MB`;
}
