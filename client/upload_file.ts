import { DefaultHttpStack, type DetailedError, Upload } from "tus-js-client";
import type { UploadMetadata } from "../contract/api/files.ts";
import { UPLOAD_PATH } from "../contract/collections.ts";
import { toWire } from "../contract/wire_names.ts";
import { type ApiClient, ApiError, unreachable } from "./api_client.ts";

type TusOptions = ConstructorParameters<typeof Upload>[1];

/** Small enough for a proxy's body limit, large enough that round trips do not count, and whole parts for S3. */
const PART_BYTES = 48 * 1024 * 1024;
const RETRY_DELAYS_MS = [0, 1000, 3000, 5000, 10_000, 20_000, 30_000];

export interface UploadOptions extends Pick<TusOptions, "urlStorage" | "uploadSize" | "fileReader"> {
  onProgress?: (bytesSent: number) => void;
  /** Stops sending. What has arrived stays, and the same file goes on from there next time. */
  signal?: AbortSignal;
  /**
   * In place of `metadata.md5`, an MD5 that is still being taken: only the last part waits for it.
   * `version` tells this file from any other, and from itself once changed, so that an earlier try is resumed.
   */
  pending?: { md5: Promise<string>; size: number; version: string };
}

/** Sends one file in parts. With its MD5, the server verifies it, and an earlier try is resumed. */
export async function uploadFile(
  { options: { origin, headers } }: ApiClient,
  file: ConstructorParameters<typeof Upload>[0],
  metadata: UploadMetadata,
  { signal, pending, ...options }: UploadOptions = {},
): Promise<void> {
  signal?.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers<unknown>();
  const fields = Object.entries(toWire(metadata) as object).filter(([, value]) => value !== undefined);
  const identity = [
    origin,
    ...fields.map((field) => field.join("=")).sort(),
    ...pending ? [pending.version] : [],
  ];
  // The answer to a HEAD has no body to give the cause.
  const causes = new Map<number, string>();
  const upload = new Upload(file, {
    ...options,
    endpoint: origin + UPLOAD_PATH,
    headers,
    // When a reused connection drops, Deno's node:http goes on with the rest of the body over a new one, which the
    // server can only refuse. So none is reused. A browser's stack ignores this.
    httpStack: new DefaultHttpStack({ headers: { Connection: "close" } }),
    metadata: Object.fromEntries(fields.map(([name, value]) => [name, String(value)])),
    chunkSize: PART_BYTES,
    retryDelays: RETRY_DELAYS_MS,
    onShouldRetry: (error) => isPassing(failure(error, origin)),
    async onBeforeRequest(request) {
      if (pending && Number(request.getHeader("Upload-Offset")) + PART_BYTES >= pending.size) {
        request.setHeader("Upload-Md5", await pending.md5);
      }
    },
    onAfterResponse(request, response) {
      // Left alone, the library would take a proxy's 502 or an expired sign-in for a lost upload, and start afresh.
      const status = response.getStatus();
      if (status < 500 && status !== 401) return;
      if (request.getMethod() === "HEAD") throw ApiError.fromBody(status, causes.get(status) ?? "");
      causes.set(status, response.getBody());
    },
    fingerprint: () => Promise.resolve(identity.join(" ")),
    storeFingerprintForResuming: metadata.md5 !== undefined || pending !== undefined,
    removeFingerprintOnSuccess: true,
    onSuccess: resolve,
    onError: (error) => reject(failure(error, origin)),
  });
  const earlier = (await upload.findPreviousUploads()).find((one) =>
    one.metadata.filename === metadata.filename
  );
  if (earlier) upload.resumeFromPreviousUpload(earlier);
  signal?.throwIfAborted();
  const stop = (): void => void upload.abort().finally(() => reject(signal!.reason));
  signal?.addEventListener("abort", stop);
  upload.start();
  await promise.finally(() => signal?.removeEventListener("abort", stop));
}

function failure(error: Error | DetailedError, origin: string): Error {
  if (!("originalRequest" in error)) return error;
  if (error.causingError instanceof ApiError) return error.causingError;
  const response = error.originalResponse;
  return response ? ApiError.fromBody(response.getStatus(), response.getBody()) : unreachable(origin);
}

/** A lost connection, a server in trouble or a wrong offset may pass. A refusal will not, nor a full disk soon. */
function isPassing(error: Error): boolean {
  if (!(error instanceof ApiError)) return false;
  return error.status === 0 || (error.status >= 500 && error.status !== 507) ||
    (error.code === "upload" && [409, 423].includes(error.status));
}
