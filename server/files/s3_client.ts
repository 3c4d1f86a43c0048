import { AwsClient } from "aws4fetch";
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { StorageError } from "./storage_error.ts";
import type { Bytes } from "./store_backend.ts";
import type { S3Settings } from "./store_settings.ts";

export interface Patience {
  /** For an answer to begin, and between two pieces of it. */
  timeoutMs: number;
  retryDelaysMs: number[];
}

const PATIENCE: Patience = { timeoutMs: 30_000, retryDelaysMs: [200, 800, 2000] };
/** A request's body gets time to go at this speed. */
const SLOWEST_BYTES_PER_MS = 200;

const PASSING_CODES = ["BadDigest", "InternalError", "RequestTimeout", "SlowDown"];
const FULL_CODES = /Quota|StorageFull|InsufficientCapacity/;
const GONE_CODES = ["NoSuchKey", "NoSuchUpload"];

export interface S3Request extends Partial<Patience> {
  method: "GET" | "HEAD" | "PUT" | "POST" | "DELETE";
  /** Without it, the request is to the bucket. */
  object?: string;
  query?: Record<string, string>;
  headers?: Record<string, string>;
  body?: Bytes;
}

/** The object or multipart upload that a request names is not there. */
export class NoSuchObject extends Error {}

export function unlessGone(error: unknown): undefined {
  if (error instanceof NoSuchObject) return undefined;
  throw error;
}

/** Signed requests to one bucket, with checksums, time limits and a few retries. */
export class S3Client {
  readonly #signer: AwsClient;
  readonly bucketUrl: string;

  constructor(readonly settings: S3Settings, readonly patience = PATIENCE) {
    const { url, bucket, region, accessKey: accessKeyId, secretKey: secretAccessKey } = settings;
    this.#signer = new AwsClient({ accessKeyId, secretAccessKey, region, service: "s3" });
    const { protocol, host, pathname } = new URL(url);
    const path = pathname.replace(/\/$/, "");
    this.bucketUrl = settings.addressing === "path"
      ? `${protocol}//${host}${path}/${bucket}`
      : `${protocol}//${bucket}.${host}${path}`;
  }

  /** An answer whose body the caller reads. */
  open(request: S3Request): Promise<Response> {
    return this.#send(request, (response) => Promise.resolve(response));
  }

  call(request: S3Request): Promise<{ headers: Headers; xml: string }> {
    return this.#send(request, async (response) => {
      const xml = await response.text();
      // A copy or an assembly that fails late has already said 200.
      if (/<Error[ >]/.test(xml)) throw new Refusal(response.status, xml);
      return { headers: response.headers, xml };
    });
  }

  /** The elements of a listing, over all its pages. `next` gives the query of the page after. */
  async *pages(
    request: Omit<S3Request, "method">,
    element: string,
    next: (xml: string) => Record<string, string>,
  ): AsyncIterable<string> {
    for (let marker = {};;) {
      const { xml } = await this.call({ ...request, method: "GET", query: { ...request.query, ...marker } });
      for (const [, content] of xml.matchAll(new RegExp(`<${element}>(.*?)</${element}>`, "gs"))) {
        yield content;
      }
      if (xmlText(xml, "IsTruncated") !== "true") return;
      marker = next(xml);
    }
  }

  async #send<T>(request: S3Request, read: (response: Response) => Promise<T>): Promise<T> {
    const { method, object = "", query, body, timeoutMs, retryDelaysMs } = { ...this.patience, ...request };
    const search = String(new URLSearchParams(query)).replaceAll("+", "%20");
    const url = `${this.bucketUrl}${object && "/"}${object}${search && "?"}${search}`;
    const headers = {
      ...request.headers,
      ...body && { "Content-MD5": createHash("md5").update(body).digest("base64") },
    };
    const limitMs = timeoutMs + (body?.length ?? 0) / SLOWEST_BYTES_PER_MS;
    const start = Date.now();
    for (let attempt = 0;; attempt++) {
      const stop = new AbortController();
      const timer = setTimeout(() => stop.abort(new Error("it did not answer in time")), limitMs);
      try {
        const signed = await this.#signer.sign(url, { method, headers });
        signed.headers.set("Accept-Encoding", "identity");
        const init = { method, body, headers: signed.headers, signal: stop.signal };
        const response = await fetch(signed.url, { ...init, redirect: "manual" });
        if (!response.ok) throw new Refusal(response.status, await response.text());
        return await read(response);
      } catch (error) {
        const passing = !(error instanceof Refusal) || error.passing;
        // One wait to the limit is tried again, but not a second.
        if (!passing || attempt >= retryDelaysMs.length || Date.now() - start > 1.5 * limitMs) {
          throw explain(error, request);
        }
      } finally {
        clearTimeout(timer);
      }
      await sleep(retryDelaysMs[attempt]);
    }
  }
}

class Refusal extends Error {
  readonly code: string;

  constructor(readonly status: number, xml: string) {
    super(`${status} ${xmlText(xml, "Code")} ${xmlText(xml, "Message")}`.trim());
    this.code = xmlText(xml, "Code");
  }

  get full(): boolean {
    return this.status === 507 || FULL_CODES.test(this.code);
  }

  get passing(): boolean {
    return !this.full && (this.status >= 500 || this.status === 429 || PASSING_CODES.includes(this.code));
  }
}

function explain(cause: unknown, { method, object }: S3Request): Error {
  if (!(cause instanceof Refusal)) return unreachable(cause);
  const { status, code, full, passing } = cause;
  if (GONE_CODES.includes(code) || (status === 404 && method === "HEAD" && object)) return new NoSuchObject();
  if (full) {
    const message = "The object store is full. Nothing stored is lost. Have room made, then try again.";
    return new StorageError("storage_full", message, { cause });
  }
  const advice = passing
    ? "Nothing stored is lost. Try again later."
    : "Have the READOUT_S3 settings checked.";
  const message = `The object store answered ${`${status} ${code}`.trim()}. ${advice}`;
  return new StorageError("storage_unavailable", message, { cause });
}

export function unreachable(cause: unknown): StorageError {
  const words = `${cause} ${(cause as Error).cause}`;
  const [reason] = /connection refused|dns error|certificate|did not answer in time/i.exec(words) ?? [];
  const message =
    `The object store cannot be reached (${reason?.toLowerCase() ?? "the connection broke"}). ` +
    "Nothing stored is lost. Try again later.";
  return new StorageError("storage_unavailable", message, { cause });
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** The text of the first such element, or an empty one. */
export function xmlText(xml: string, element: string): string {
  const [, text = ""] = new RegExp(`<${element}>([^<]*)</${element}>`).exec(xml) ?? [];
  return text.replace(
    /&(?:#(\w+)|(\w+));/g,
    (entity, code, name) => code ? String.fromCodePoint(Number(`0${code}`)) : ENTITIES[name] ?? entity,
  );
}
