import { UploadMetadata } from "../../contract/api/files.ts";
import { Refused } from "../errors.ts";
import { parseInput } from "../web/parse_input.ts";
import type { Upload } from "./add_upload.ts";
import { readPlace } from "./file_place.ts";

export const TUS_VERSION = "1.0.0";

/** A request that the protocol does not allow, as against one that Readout's rules do not. */
export class TusRefusal extends Error {
  constructor(readonly status: 400 | 409 | 412 | 413 | 415 | 423, message: string) {
    super(message);
  }
}

export function checkVersion(headers: Headers): void {
  if (headers.get("Tus-Resumable") !== TUS_VERSION) {
    throw new TusRefusal(412, `Tus-Resumable must be ${TUS_VERSION}.`);
  }
  if (headers.has("Upload-Concat")) throw new TusRefusal(400, "Upload-Concat is not offered.");
}

export function byteCount(headers: Headers, name: "Upload-Length" | "Upload-Offset"): number {
  const value = headers.get(name);
  if (value === null) throw new Refused("invalid", `${name} is missing.`);
  if (!/^\d{1,15}$/.test(value)) throw new TusRefusal(400, `${name} is not a number of bytes.`);
  return Number(value);
}

/** Our own addition to the protocol, so that a sender need not read all of a file before it sends any. */
export function lateMd5(headers: Headers): string | undefined {
  const md5 = headers.get("Upload-Md5")?.toLowerCase();
  if (md5 === undefined || /^[\da-f]{32}$/.test(md5)) return md5;
  throw new TusRefusal(400, "Upload-Md5 is not 32 hexadecimal digits.");
}

export function carriesBytes(headers: Headers): boolean {
  return headers.get("Content-Type") === "application/offset+octet-stream";
}

/** `metadata` is the header Upload-Metadata: names, each with its value in base64. */
export function describeUpload({ metadata, size }: { metadata: string; size: number }): Upload {
  const pairs = metadata.split(",").filter((pair) => pair.trim()).map((pair) => {
    const [name, value = "", ...extra] = pair.trim().split(" ");
    if (extra.length > 0 || !/^([A-Za-z\d+/]{4})*([A-Za-z\d+/]{2}(==|[A-Za-z\d+/]=))?$/.test(value)) {
      throw new TusRefusal(400, "Upload-Metadata takes names, each with a value in base64.");
    }
    return [name, new TextDecoder().decode(Uint8Array.fromBase64(value))];
  });
  const given = Object.fromEntries(pairs);
  if (Object.keys(given).length < pairs.length) {
    throw new TusRefusal(400, "Upload-Metadata has a name twice.");
  }
  const { filename, md5, prefixColumns, ...fields } = parseInput(UploadMetadata, given);
  return { place: readPlace(fields, "q"), filename, md5, prefixColumns, size };
}
