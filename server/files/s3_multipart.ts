import { type S3Client, unlessGone, xmlText } from "./s3_client.ts";
import type { Bytes } from "./store_backend.ts";

const SMALLEST_PART_BYTES = 8 * 1024 * 1024;
/** Of S3's 10,000 numbers. The rest are for parts that must be sent again. */
const MOST_PARTS = 8000;
/** For work that the service does on a whole object before it answers. */
export const LONG_WORK_MS = 15 * 60_000;

export interface Part {
  number: number;
  etag: string;
}

/** Equal for all parts of a file but its last, as some services demand. */
export function partBytes(size: number): number {
  let bytes = SMALLEST_PART_BYTES;
  while (bytes * MOST_PARTS < size) bytes *= 2;
  return bytes;
}

/** One object in the making. */
export class Multipart {
  constructor(private readonly client: S3Client, private readonly object: string, readonly id: string) {}

  static async begin(client: S3Client, object: string): Promise<Multipart> {
    const { xml } = await client.call({ method: "POST", object, query: { uploads: "" } });
    return new Multipart(client, object, xmlText(xml, "UploadId"));
  }

  /** Frees the parts of every upload to the object that was begun and never ended. */
  static async abortAll(client: S3Client, object: string): Promise<void> {
    const listing = client.pages({ query: { uploads: "", prefix: object } }, "Upload", (xml) => ({
      "key-marker": xmlText(xml, "NextKeyMarker"),
      "upload-id-marker": xmlText(xml, "NextUploadIdMarker"),
    }));
    for (const upload of await Array.fromAsync(listing)) {
      if (xmlText(upload, "Key") !== object) continue;
      await new Multipart(client, object, xmlText(upload, "UploadId")).abort();
    }
  }

  async send(number: number, body: Bytes): Promise<Part> {
    const { headers } = await this.client.call({ ...this.#part(number), method: "PUT", body });
    return { number, etag: headers.get("ETag")! };
  }

  async copy(number: number, headers: Record<string, string>): Promise<Part> {
    const { xml } = await this.client.call({
      ...this.#part(number),
      method: "PUT",
      headers,
      timeoutMs: LONG_WORK_MS,
    });
    return { number, etag: xmlText(xml, "ETag") };
  }

  parts(): Promise<(Part & { size: number })[]> {
    const listing = this.client.pages(this.#whole(), "Part", (xml) => ({
      "part-number-marker": xmlText(xml, "NextPartNumberMarker"),
    }));
    return Array.fromAsync(listing, (part) => ({
      number: Number(xmlText(part, "PartNumber")),
      etag: xmlText(part, "ETag"),
      size: Number(xmlText(part, "Size")),
    }));
  }

  /** The caller looks at the object afterwards: a retry finds the upload gone if the first try went through. */
  async complete(parts: Part[]): Promise<void> {
    const list = parts.toSorted((a, b) => a.number - b.number)
      .map(({ number, etag }) => `<Part><PartNumber>${number}</PartNumber><ETag>${etag}</ETag></Part>`);
    const body = new TextEncoder().encode(
      `<CompleteMultipartUpload>${list.join("")}</CompleteMultipartUpload>`,
    );
    await this.client.call({ ...this.#whole(), method: "POST", body, timeoutMs: LONG_WORK_MS }).catch(
      unlessGone,
    );
  }

  async abort(): Promise<void> {
    await this.client.call({ ...this.#whole(), method: "DELETE" }).catch(unlessGone);
  }

  #whole(): { object: string; query: Record<string, string> } {
    return { object: this.object, query: { uploadId: this.id } };
  }

  #part(number: number): { object: string; query: Record<string, string> } {
    return { object: this.object, query: { uploadId: this.id, partNumber: String(number) } };
  }
}
