import { TusRefusal } from "./tus_headers.ts";

/** A sender that has gone without closing its connection does not hold an upload's file open for ever. */
const SILENCE_MS = 5 * 60_000;
/** The default reader's 64 kB pieces take three times the processor time. */
const CHUNK_BYTES = 1024 * 1024;
const DRAIN_BYTES = 64 * 1024 * 1024;
const DRAIN_MS = 10_000;

/**
 * A request's bytes, each chunk in the place of the one before. They simply end when the connection drops or `stop`
 * says so: what has come is kept.
 */
export async function* bodyChunks(
  { body, headers }: Request,
  most: number,
  stop: AbortSignal,
): AsyncIterable<Uint8Array> {
  const tooLong = new TusRefusal(413, `The upload lacks only ${most} bytes, and the request has more.`);
  if (Number(headers.get("Content-Length")) > most) throw tooLong;
  if (!body || stop.aborted) return;
  const reader = readerOf(body);
  const end = (): void => void reader.cancel().catch(() => {});
  let [count, countBefore] = [0, 0];
  const timer = setInterval(() => count === countBefore ? end() : countBefore = count, SILENCE_MS);
  Deno.unrefTimer(timer);
  stop.addEventListener("abort", end);
  try {
    for (let buffer = new ArrayBuffer(CHUNK_BYTES);;) {
      const { value } = await reader.read(new Uint8Array(buffer)).catch(() => ({ value: undefined }));
      if (!value?.length) return;
      buffer = value.buffer;
      if ((count += value.length) > most) throw tooLong;
      yield value;
    }
  } finally {
    clearInterval(timer);
    stop.removeEventListener("abort", end);
    reader.releaseLock();
  }
}

/** A short body that came with its headers is no byte stream. Its reader ignores the buffer that it is offered. */
function readerOf(body: ReadableStream<Uint8Array>): ReadableStreamBYOBReader {
  try {
    return body.getReader({ mode: "byob" });
  } catch {
    return body.getReader() as unknown as ReadableStreamBYOBReader;
  }
}

/** A sender that is cut off in the middle of its part sees a broken connection, and never the reason. */
export async function drainBody({ body }: Request): Promise<void> {
  if (!body || body.locked) return;
  let left = DRAIN_BYTES;
  const sink = new WritableStream<Uint8Array>({
    write: (chunk, controller) => void ((left -= chunk.length) < 0 && controller.error()),
  });
  await body.pipeTo(sink, { signal: AbortSignal.timeout(DRAIN_MS) }).catch(() => {});
}
