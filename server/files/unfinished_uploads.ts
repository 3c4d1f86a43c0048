import { FileConfigstore } from "@tus/file-store";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { UploadMetadata } from "../../contract/api/files.ts";
import type { FilePlace } from "../../contract/collections.ts";
import { fromWire } from "../../contract/wire_names.ts";
import type { Settings } from "../settings.ts";
import { readPlace } from "./file_place.ts";

export function uploadsFolder({ dataDir }: Settings): string {
  return join(dataDir, "uploads");
}

/** Frees the bytes of resumable uploads that have nowhere to go any more. */
export async function dropUnfinishedUploads(
  settings: Settings,
  isStranded: (place: FilePlace, filename: string) => boolean,
): Promise<void> {
  const folder = uploadsFolder(settings);
  const notes = new FileConfigstore(folder);
  for (const id of await notes.list()) {
    const { data } = UploadMetadata.safeParse(fromWire((await notes.get(id))?.metadata));
    if (!data || !isStranded(readPlace(data, "q"), data.filename)) continue;
    for (const name of [id, `${id}.json`]) await rm(join(folder, name), { force: true });
  }
}
