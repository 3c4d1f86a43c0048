import { existsSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { fileDigest } from "../file_digest.ts";
import { AS_STORED, refusal, type RemoteFile, SILENCE_MS } from "./remote_file.ts";

export interface DownloadOptions {
  /** Called with the bytes of the file that are on disk so far. */
  onBytes?: (bytes: number) => void;
  onProgress?: (message: string) => void;
  retryDelayMs?: number;
}

/** In a row, without getting further. */
const MAX_FAILURES = 5;

/** A fault of the network or the server, which may pass. */
class BrokenTransfer extends Error {}

/** Fetches a file into `dir`, going on from what an earlier try left there. Returns its path. */
export async function download(
  remote: RemoteFile,
  dir: string,
  { onBytes, onProgress, retryDelayMs = 1000 }: DownloadOptions = {},
): Promise<string> {
  const path = `${dir}/${remote.name}`;
  let furthest = bytesKept(remote, dir);
  if (furthest === 0) await rm(path, { force: true });
  await Deno.writeTextFile(`${path}.origin`, originOf(remote));

  for (let failures = 0; sizeOf(path) !== remote.bytes;) {
    try {
      await transfer(remote, path, onBytes);
      break;
    } catch (error) {
      if (!(error instanceof BrokenTransfer)) throw error;
      failures = sizeOf(path) > furthest ? 1 : failures + 1;
      furthest = Math.max(furthest, sizeOf(path));
      if (failures === MAX_FAILURES) {
        throw new Error(
          `${remote.name} could not be downloaded: ${error.message}. Run the command again to go on.`,
        );
      }
      onProgress?.(`${remote.name}: ${error.message}; trying again`);
      await sleep(retryDelayMs * 2 ** (failures - 1));
    }
  }

  if (remote.md5 !== undefined && await fileDigest("md5", [path]) !== remote.md5) {
    await rm(path);
    throw new Error(
      `${remote.name} does not match its MD5 checksum, and was discarded. Run the command again.`,
    );
  }
  return path;
}

/** How much of this very release of the file is in `dir` already. */
export function bytesKept(remote: RemoteFile, dir: string): number {
  const path = `${dir}/${remote.name}`;
  const same = existsSync(`${path}.origin`) && Deno.readTextFileSync(`${path}.origin`) === originOf(remote);
  return same && isResumable(remote) && sizeOf(path) <= remote.bytes! ? sizeOf(path) : 0;
}

async function transfer(remote: RemoteFile, path: string, onBytes?: (bytes: number) => void): Promise<void> {
  const kept = isResumable(remote) ? sizeOf(path) : 0;
  const headers = new Headers(AS_STORED);
  if (kept > 0) headers.set("Range", `bytes=${kept}-`);
  if (kept > 0 && remote.validator) headers.set("If-Range", remote.validator);

  const abort = new AbortController();
  using cleanUp = new DisposableStack();
  cleanUp.defer(() => abort.abort());
  const fromNetwork = async <T>(step: Promise<T>): Promise<T> => {
    const timer = setTimeout(() => abort.abort(), SILENCE_MS);
    try {
      return await step;
    } catch (cause) {
      throw new BrokenTransfer("the connection broke", { cause });
    } finally {
      clearTimeout(timer);
    }
  };

  const response = await fromNetwork(fetch(remote.url, { headers, signal: abort.signal }));
  if (response.status >= 500 || response.status === 429) {
    throw new BrokenTransfer(`the server answered ${response.status}`);
  }
  if (!response.ok || !response.body) throw refusal(remote.url, response);
  // A server answers with the whole file when it knows no ranges, or when the file has changed.
  const resumed = response.status === 206;
  if (resumed && !response.headers.get("content-range")?.startsWith(`bytes ${kept}-`)) {
    await rm(path, { force: true });
    throw new BrokenTransfer("the server sent the wrong part");
  }
  const expected = resumed ? remote.bytes : Number(response.headers.get("content-length")) || remote.bytes;

  const file = await Deno.open(path, { create: true, write: true, append: resumed, truncate: !resumed });
  cleanUp.use(file);
  const reader = response.body.getReader();
  let bytes = resumed ? kept : 0;
  for (let chunk; (chunk = (await fromNetwork(reader.read())).value);) {
    for (let written = 0; written < chunk.length;) written += await file.write(chunk.subarray(written));
    bytes += chunk.length;
    onBytes?.(bytes);
  }
  if (expected !== undefined && bytes < expected) throw new BrokenTransfer("the transfer ended early");
}

/** Without a validator or a checksum, nothing would show that two parts are of different releases. */
function isResumable({ bytes, validator, md5 }: RemoteFile): boolean {
  return bytes !== undefined && (validator ?? md5) !== undefined;
}

function originOf({ bytes, validator, md5 }: RemoteFile): string {
  return JSON.stringify({ bytes, validator, md5 });
}

function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}
