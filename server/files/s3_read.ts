import type { ByteRange } from "./byte_range.ts";
import { type S3Client, unreachable } from "./s3_client.ts";
import type { Bytes } from "./store_backend.ts";

/** An object or a part of it. A connection that breaks or stalls is taken up again at the next byte. */
export async function readObject(
  client: S3Client,
  object: string,
  range?: ByteRange,
): Promise<ReadableStream<Bytes>> {
  if (range && range.start === range.end) return ReadableStream.from([]);
  const { timeoutMs, retryDelaysMs } = client.patience;
  const first = await open(client, object, range);
  const end = range?.end ?? Number(first.headers.get("Content-Length") ?? NaN);
  let reader = first.body!.getReader();
  let position = range?.start ?? 0;
  let cancelled = false;
  const drop = (): Promise<void> => reader.cancel().catch(() => {});

  return new ReadableStream({
    async pull(controller) {
      for (let breaks = 0;; breaks++) {
        const timer = setTimeout(drop, timeoutMs);
        const chunk = await reader.read().then(({ value }) => value, () => undefined);
        clearTimeout(timer);
        if (cancelled) return;
        if (chunk) {
          position += chunk.length;
          return controller.enqueue(chunk);
        }
        if (position === end) return controller.close();
        if (breaks >= retryDelaysMs.length) {
          throw unreachable(new Error(`${object} broke off at ${position}.`));
        }
        reader = (await open(client, object, { start: position, end })).body!.getReader();
        if (cancelled) return drop();
      }
    },
    cancel() {
      cancelled = true;
      return drop();
    },
  });
}

async function open(client: S3Client, object: string, range?: ByteRange): Promise<Response> {
  const span = range && `${range.start}-${range.end - 1}`;
  const response = await client.open({
    method: "GET",
    object,
    headers: span ? { Range: `bytes=${span}` } : {},
  });
  const asAsked = span
    ? response.headers.get("Content-Range")?.startsWith(`bytes ${span}/`)
    : response.headers.has("Content-Length");
  if (asAsked) return response;
  await response.body?.cancel();
  throw new Error(`The object store did not give ${object} at its recorded length.`);
}
