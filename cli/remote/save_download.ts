import { rmSync } from "node:fs";
import { constants } from "node:os";
import { fileFailure } from "./file_failure.ts";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Streams an answer to a file, or to standard output. The file appears whole or not at all. */
export async function saveDownload(chunks: AsyncIterable<Uint8Array>, path = "-"): Promise<void> {
  const body = ReadableStream.from(chunks);
  if (path === "-") {
    return await body.pipeTo(Deno.stdout.writable, { preventClose: true, preventAbort: true });
  }

  const existing = await Deno.lstat(path).catch(() => undefined);
  // A device, a pipe or a link, such as /dev/stdout, must be written through and not replaced.
  if (existing && !existing.isFile) return await body.pipeTo(await create(path, path));

  const draft = `${path}.${Deno.pid}.part`;
  using cleanUp = new DisposableStack();
  cleanUp.defer(() => rmSync(draft, { force: true }));
  for (const signal of SIGNALS) {
    const stop = (): never => {
      cleanUp.dispose();
      Deno.exit(128 + constants.signals[signal]);
    };
    Deno.addSignalListener(signal, stop);
    cleanUp.defer(() => Deno.removeSignalListener(signal, stop));
  }
  await body.pipeTo(await create(draft, path));
  await Deno.rename(draft, path);
}

async function create(path: string, shownAs: string): Promise<WritableStream<Uint8Array>> {
  const file = await Deno.open(path, { write: true, create: true, truncate: true })
    .catch(fileFailure("write", shownAs));
  return file.writable;
}

export async function* bodyOf({ body }: Response): AsyncGenerator<Uint8Array> {
  try {
    for await (const chunk of body ?? []) yield chunk;
  } catch {
    throw new Error("The download broke off before its end. Run the command again.");
  }
}
