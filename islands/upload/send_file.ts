import { md5 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { ApiClient } from "../../client/api_client.ts";
import { uploadFile } from "../../client/upload_file.ts";
import { type FilePlace, overLimit, wrongExtension } from "../../contract/collections.ts";
import { isStored, type PlannedColumns } from "../../contract/plan_columns.ts";

const HASH_PART_BYTES = 2 * 1024 * 1024;

export interface Progress {
  state: "checking" | "sending";
  bytes: number;
}

/** Sends a file with its MD5, unless its place already has it. */
export async function sendFile(
  api: ApiClient,
  place: FilePlace,
  { name, file, joint }: { name: string; file: File; joint?: PlannedColumns },
  { signal, onProgress }: { signal: AbortSignal; onProgress: (progress: Progress) => void },
): Promise<"done" | "known"> {
  // The server would say the same, but only after the whole file had been read for its MD5.
  const unfit = wrongExtension(name, place.collection) ??
    overLimit(name, file.size, place.collection);
  if (unfit) throw new Error(unfit);

  const hash = md5.create();
  for (let start = 0; start < file.size; start += HASH_PART_BYTES) {
    signal.throwIfAborted();
    onProgress({ state: "checking", bytes: start });
    hash.update(new Uint8Array(await file.slice(start, start + HASH_PART_BYTES).arrayBuffer()));
  }
  const metadata = {
    ...place,
    filename: name,
    md5: bytesToHex(hash.digest()),
    prefixColumns: joint?.prefixColumns,
  };

  const { files } = await api.call("GET /get_files", place, signal);
  if (isStored(files, name, metadata.md5, joint)) return "known";
  await uploadFile(api, file, metadata, {
    signal,
    onProgress: (bytes) => onProgress({ state: "sending", bytes }),
  });
  return "done";
}
