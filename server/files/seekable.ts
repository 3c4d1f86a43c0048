import { fileResponse } from "./file_response.ts";
import type { FileStore, StoredBlob } from "./file_store.ts";
import { FolderBackend } from "./folder_backend.ts";

/** What samtools needs in its environment to reach a seekable address. */
export const SEEKABLE_ENVIRONMENT = { no_proxy: "127.0.0.1" };

/**
 * Gives a tool of htslib a file to read parts of, without fetching all of it: its path, or else a loopback address
 * that passes Range requests on to the store while `read` runs. No credential reaches the tool.
 */
export async function withSeekable<T>(
  store: FileStore,
  blob: StoredBlob,
  read: (address: string) => Promise<T>,
): Promise<T> {
  if (store.backend instanceof FolderBackend) return await read(store.path(blob.key));

  const path = `/${crypto.randomUUID()}`;
  const stop = new AbortController();
  let fault: unknown;
  const relay = Deno.serve(
    { hostname: "127.0.0.1", port: 0, signal: stop.signal, onListen() {} },
    (request) => {
      if (new URL(request.url).pathname !== path) return new Response(null, { status: 404 });
      return fileResponse(store, request, { ...blob, name: "file" }).catch((error) => {
        fault = error;
        return new Response(null, { status: 502 });
      });
    },
  );
  try {
    const result = await read(`http://127.0.0.1:${relay.addr.port}${path}`);
    if (fault) throw fault;
    return result;
  } catch (error) {
    // The tool knows only that it could not read.
    if (!fault) await store.check();
    throw fault ?? error;
  } finally {
    stop.abort();
    await relay.finished;
  }
}
