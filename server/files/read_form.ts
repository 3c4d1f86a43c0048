import { Busboy, type BusboyInstance } from "@fastify/busboy";
import { Buffer } from "node:buffer";
import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { Refused } from "../errors.ts";

const LIMITS = { fields: 50, fieldSize: 16 * 1024, files: 1000, parts: 1050 };
const BUFFER_BYTES = 1024 * 1024;

export interface FormFile {
  filename: string;
  path: string;
  size: number;
}

export interface Form {
  fields: Map<string, string>;
  files: FormFile[];
}

/**
 * Reads a multipart form as it arrives, with its files into `folder`. Before each piece of the body is taken,
 * `mayGoOn` sees the form so far and the number of bytes that it would then have; it stops the reading by throwing.
 */
export async function readForm(
  request: Request,
  folder: string,
  mayGoOn: (form: Form, bytes: number) => Promise<void>,
): Promise<Form> {
  const form: Form = { fields: new Map(), files: [] };
  const parser = openParser(request);
  const writes: Promise<void>[] = [];
  // The first fault, from wherever it comes, ends all waiting and writing.
  const stop = new AbortController();
  const { signal } = stop;

  parser.on("field", (name, value, _nameIsCut, isCut) => {
    if (isCut) stop.abort(new Refused("too_large", `A field takes at most ${LIMITS.fieldSize / 1024} kB.`));
    form.fields.set(name, value);
  });
  parser.on("file", (_field, content, filename) => {
    const file = { filename: filename ?? "", path: join(folder, String(form.files.length)), size: 0 };
    form.files.push(file);
    content.on("error", () => stop.abort(cutShort()));
    writes.push(save(content, file, signal).catch((error) => stop.abort(error)));
  });
  parser.on("error", () => stop.abort(cutShort()));
  const tooMany = `A form takes at most ${LIMITS.files} files and ${LIMITS.fields} fields.`;
  for (const limit of ["fieldsLimit", "filesLimit", "partsLimit"]) {
    parser.on(limit, () => stop.abort(new Refused("too_large", tooMany)));
  }

  try {
    let bytes = 0;
    for await (const piece of pieces(request)) {
      await mayGoOn(form, bytes += piece.length);
      if (!parser.write(piece)) await once(parser, "drain", { signal });
      signal.throwIfAborted();
    }
    await Promise.all([once(parser, "finish", { signal }), parser.end()]);
  } catch (error) {
    stop.abort(error);
  }
  await Promise.all(writes);
  signal.throwIfAborted();
  return form;
}

function openParser({ headers }: Request): BusboyInstance {
  const type = headers.get("Content-Type") ?? "";
  if (!/^multipart\/form-data\s*;.*boundary=\S/i.test(type)) {
    throw new Refused("invalid", "Send the file as multipart/form-data.");
  }
  try {
    return new Busboy({
      headers: { "content-type": type },
      limits: LIMITS,
      preservePath: true,
      highWaterMark: BUFFER_BYTES,
      fileHwm: BUFFER_BYTES,
    });
  } catch {
    throw new Refused("invalid", "The boundary in the form's Content-Type is not valid.");
  }
}

async function* pieces({ body }: Request): AsyncIterable<Buffer> {
  try {
    for await (const piece of body?.values({ preventCancel: true }) ?? []) {
      yield Buffer.from(piece.buffer, piece.byteOffset, piece.length);
    }
  } catch {
    throw cutShort();
  }
}

function save(content: Readable, file: FormFile, signal: AbortSignal): Promise<void> {
  const saved = pipeline(content, createWriteStream(file.path, { highWaterMark: BUFFER_BYTES }), { signal });
  content.on("data", (chunk: Buffer) => file.size += chunk.length);
  return saved;
}

function cutShort(): Refused {
  return new Refused("invalid", "The form is incomplete or malformed, so nothing was stored. Send it again.");
}
