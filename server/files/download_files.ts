import { makeZip, predictLength } from "client-zip";
import type { FileFields } from "../../contract/api/files.ts";
import { COLLECTIONS, type FilePlace } from "../../contract/collections.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import { Refused } from "../errors.ts";
import type { Services } from "../services.ts";
import { downloadResponse } from "../web/download.ts";
import { placeIds } from "./file_place.ts";
import { fileResponse } from "./file_response.ts";
import type { FileStore } from "./file_store.ts";
import { findFile } from "./find_file.ts";
import { type FileRow, filesIn, isSameInput } from "./list_files.ts";

export async function downloadFile(
  { db, store }: Services,
  actor: Actor,
  fields: FileFields,
  request: Request,
): Promise<Response> {
  const { file, place } = await findFile(db, actor, fields, { anyCopy: true });
  if (request.method !== "HEAD") {
    const ids = placeIds({ ...place, sampleId: file.sampleId ?? undefined });
    await recordEvent(db, actor, "file.download", { ...ids, fileId: file.fileId });
  }
  return await fileResponse(store, request, file);
}

/** A collection as one zip, made as fast as it is read. Nothing is compressed: what is large already is. */
export async function downloadAll(
  { db, store }: Services,
  actor: Actor,
  place: FilePlace,
  request: Request,
): Promise<Response> {
  const files = await filesIn(db, actor, place);
  const { label } = COLLECTIONS[place.collection];
  if (files.length === 0) throw new Refused("not_found", `There is nothing in ${label} to download.`);
  const ids = placeIds(place);
  const asked = request.method !== "HEAD";
  if (asked) {
    // Once the answer has begun, it can only break off.
    await store.check();
    await recordEvent(db, actor, "file.download_all", {
      ...ids,
      fileIds: files.map(({ fileId }) => fileId),
    });
  }

  const entries = withUniqueNames(
    files.filter((file, index) => index === 0 || !isSameInput(files[index - 1], file)),
  );
  return downloadResponse({
    body: asked ? makeZip(openInTurn(store, entries)) : "",
    contentType: "application/zip",
    filename: `${label.replace(/\W+/g, "_")}_${Object.values(ids).at(-1)}.zip`,
    size: Number(predictLength(entries)),
  });
}

/** Two samples may each have a file of one name, and some systems take A.pdf and a.pdf for one. */
function withUniqueNames(files: FileRow[]): FileRow[] {
  const byName = Map.groupBy(files, ({ name }) => name.toLowerCase());
  return files.map((file) =>
    byName.get(file.name.toLowerCase())!.length === 1
      ? file
      : { ...file, name: `${[file.sampleName, file.fileId].filter(Boolean).join("_")}/${file.name}` }
  );
}

async function* openInTurn(
  store: FileStore,
  files: FileRow[],
): AsyncIterable<{ name: string; size: number; lastModified: string; input: AsyncIterable<Uint8Array> }> {
  for (const { key, name, size, created } of files) {
    const reader = (await store.read(key, { start: 0, end: size })).getReader();
    try {
      yield { name, size, lastModified: created, input: chunks(reader) };
    } finally {
      // Held here, so that a download that is broken off closes it.
      await reader.cancel().catch(() => {});
    }
  }
}

async function* chunks(reader: ReadableStreamDefaultReader<Uint8Array>): AsyncIterable<Uint8Array> {
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}
