import { sql } from "kysely";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { embeddedFolder } from "../db/embedded_format.ts";
import type { Services } from "../services.ts";

/** More than the coarsest clock of a file system. */
const CLOCK_SLACK_MS = 2000;

/**
 * Copies the embedded database into a scratch data folder, for a backup to open in a process of its own. Stored
 * files stay until it is disposed of. Requests wait only while the files that changed during a first pass are
 * copied again.
 */
export async function snapshotEmbedded(
  { db, store, settings }: Services,
): Promise<{ dataDir: string } & AsyncDisposable> {
  await using stack = new AsyncDisposableStack();
  stack.use(await store.holdRemovals());
  const scratch = stack.use(await store.scratch());
  const [from, to] = [settings.dataDir, scratch.path].map(embeddedFolder);

  // A checkpoint stamps this file, by the same clock as all the others.
  await sql`checkpoint`.execute(db);
  const began = (await Deno.stat(join(from, "global", "pg_control"))).ctime!.getTime();
  await mirror(from, to);
  // The transaction has the only connection, so nothing writes while it lasts.
  await db.transaction().execute(async (trx) => {
    await sql`checkpoint`.execute(trx);
    await mirror(from, to, began - CLOCK_SLACK_MS);
  });
  const held = stack.move();
  return { dataDir: scratch.path, [Symbol.asyncDispose]: () => held.disposeAsync() };
}

/** Without `changedSince` the folder is in use, and a file may vanish under the copy. */
async function mirror(from: string, to: string, changedSince?: number): Promise<void> {
  await Deno.mkdir(to, { recursive: true, mode: 0o700 });
  const stale = new Set(await readdir(to));
  for (const name of await readdir(from)) {
    const [source, target] = [join(from, name), join(to, name)];
    const isCopied = stale.delete(name);
    try {
      const { isDirectory, ctime } = await Deno.stat(source);
      if (isDirectory) await mirror(source, target, changedSince);
      else if (!isCopied || ctime!.getTime() >= (changedSince ?? 0)) await Deno.copyFile(source, target);
    } catch (error) {
      if (changedSince !== undefined || (error as { code?: string }).code !== "ENOENT") throw error;
    }
  }
  for (const name of stale) await rm(join(to, name), { recursive: true });
}
