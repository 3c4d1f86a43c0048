import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { type ApiClient, ApiError } from "../../../client/api_client.ts";
import { uploadFile } from "../../../client/upload_file.ts";
import type { StoredFile } from "../../../contract/api/files.ts";
import { isStored, type PlannedColumns } from "../../../contract/plan_columns.ts";
import { fileFailure } from "../file_failure.ts";
import type { LocalSample } from "./choose_run.ts";
import { formatBytes } from "./describe_run.ts";
import { fileParts } from "./file_parts.ts";
import type { LocalFile } from "./find_files.ts";
import { openProgress } from "./progress.ts";
import { resumeNotes } from "./resume_notes.ts";

const OVERLAP_FROM_BYTES = 48 * 1024 * 1024;

export interface SendOptions {
  projectId: number;
  parallel: number;
  notesFolder: string;
}

type NamedFile = LocalFile & { filename: string; joint?: PlannedColumns };

export function filesToSend(samples: LocalSample[]): NamedFile[] {
  return samples.filter(({ conflict }) => !conflict)
    .flatMap(({ files, joint }) => files.map(({ file, filename }) => ({ ...file, filename, joint })));
}

/** Sends the files that the project lacks, and returns the failures by path. One refusal does not stop the rest. */
export async function sendFiles(
  api: ApiClient,
  files: NamedFile[],
  { projectId, parallel, notesFolder }: SendOptions,
): Promise<Map<string, string>> {
  const stored = await storedInputs(api, projectId);
  const urlStorage = resumeNotes(notesFolder);
  const failures = new Map<string, string>();
  const halt = new AbortController();
  using progress = openProgress();

  async function send(file: NamedFile): Promise<void> {
    using bar = progress.start(file);
    const { filename, path, size, joint } = file;
    using opened = await Deno.open(path).catch(fileFailure("read", path));
    const { ino, mtime, ctime } = await opened.stat();
    // A file that cannot be there already is sent while its MD5 is being taken.
    const isNew = size > OVERLAP_FROM_BYTES && !stored.some((one) => one.filename === filename);
    const sum = md5Of(opened, isNew ? undefined : (bytes) => bar.update("checksum", bytes));
    // After a failed upload nothing waits for it.
    sum.catch(() => {});
    const md5 = isNew ? undefined : await sum;
    if (md5 && isStored(stored, filename, md5, joint)) {
      return progress.log(`Skipped ${filename}: it is already there.`);
    }

    let resumedAt: number | undefined;
    await uploadFile(api, createReadStream(path), {
      projectId,
      filename,
      md5,
      prefixColumns: joint?.prefixColumns,
    }, {
      urlStorage,
      fileReader: fileParts(size),
      pending: isNew ? { md5: sum, size, version: JSON.stringify([ino, size, mtime, ctime]) } : undefined,
      signal: halt.signal,
      onProgress(bytes) {
        resumedAt ??= bytes;
        bar.update("sending", bytes);
      },
    });
    progress.log(
      `Sent ${filename} (${formatBytes(size)}${resumedAt ? `, resumed at ${formatBytes(resumedAt)}` : ""}).`,
    );
  }

  const waiting = files.values();
  async function work(): Promise<void> {
    for (const file of waiting) {
      if (halt.signal.aborted) return;
      await send(file).catch((error: Error) => {
        // Without a server or a sign-in, every other file would fail the same way.
        if (error instanceof ApiError && [0, 401].includes(error.status)) halt.abort(error);
        if (halt.signal.aborted) return;
        failures.set(file.path, error.message);
        progress.log(`Not sent: ${file.filename}. ${error.message}`);
      });
    }
  }
  await Promise.all(Array.from({ length: Math.min(parallel, files.length) }, work));
  halt.signal.throwIfAborted();
  return failures;
}

export async function storedInputs(api: ApiClient, projectId: number): Promise<StoredFile[]> {
  return (await api.call("GET /get_files", { collection: "q", projectId })).files;
}

export async function checksum(path: string): Promise<string> {
  using file = await Deno.open(path).catch(fileFailure("read", path));
  return await md5Of(file);
}

async function md5Of(file: Deno.FsFile, onProgress?: (bytes: number) => void): Promise<string> {
  const hash = createHash("md5");
  const buffer = new Uint8Array(1024 * 1024);
  for (let done = 0, count; (count = await file.read(buffer)) !== null;) {
    hash.update(buffer.subarray(0, count));
    onProgress?.(done += count);
  }
  return hash.digest("hex");
}
