import { PGlite, type QueryOptions, type Transaction } from "@electric-sql/pglite";
import { PGliteDialect } from "kysely";
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { fromPglite } from "pg-boss";
import { COLUMN_PARSERS } from "./column_parsers.ts";
import { CopyTransfer } from "./copy.ts";
import type { Connection } from "./database.ts";
import { embeddedFolder, refuseOtherFormat, stampFolder } from "./embedded_format.ts";

const SLOW_QUERY_MS = 5;

/** Another process has the embedded database open. */
export class FolderInUse extends Error {}

export async function openEmbedded(dataDir: string): Promise<Connection> {
  const lock = await lockFolder(dataDir);
  try {
    const folder = embeddedFolder(dataDir);
    if (!existsSync(folder)) await create(folder);
    await refuseOtherFormat(folder);
    const pglite = await PGlite.create(folder, {
      // -F turns fsync off.
      startParams: PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
      parsers: COLUMN_PARSERS,
    });
    return {
      dialect: new PGliteDialect({
        pglite: {
          ...withCopy(pglite),
          transaction: (work) =>
            pglite.transaction((trx) => work({ ...withCopy(trx), rollback: () => trx.rollback() })),
          close: () => pglite.close(),
          closed: false,
          ready: true,
          waitReady: pglite.waitReady,
        },
      }),
      queueOptions: { db: fromPglite(pglite), backend: "pglite" },
      exclusive: true,
      async [Symbol.asyncDispose]() {
        await pglite.close();
        lock.close();
      },
    };
  } catch (error) {
    lock.close();
    throw error;
  }
}

function withCopy(session: PGlite | Transaction): Pick<Transaction, "query"> {
  return {
    async query<Row>(text: string, parameters?: unknown[], options?: QueryOptions) {
      const transfer = parameters?.[0];
      if (!(transfer instanceof CopyTransfer)) {
        return await politely(session.query<Row>(text, parameters, options));
      }
      const blob = transfer.input && new Blob([transfer.input as BlobPart]);
      const result = await politely(
        session.query<Row>(`${text} ${blob ? "from" : "to"} '/dev/blob'`, [], { blob }),
      );
      transfer.rowCount = result.affectedRows ?? 0;
      if (result.blob) transfer.output.push(await result.blob.bytes());
      return result;
    },
  };
}

/** Queries run on this thread and need no turn of the event loop, so a loop of them would let no request in. */
async function politely<T>(query: Promise<T>): Promise<T> {
  const start = performance.now();
  const result = await query;
  if (performance.now() - start > SLOW_QUERY_MS) await setImmediate();
  return result;
}

/** Builds beside the final place, so that a first start that is cut short leaves no half of a database. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await stampFolder(draft);
  await Deno.rename(draft, folder);
}

/** The system drops this lock with the process, however that ends. */
async function lockFolder(dataDir: string): Promise<Deno.FsFile> {
  const lock = await Deno.open(join(dataDir, "database.lock"), { create: true, write: true });
  if (await lock.tryLock(true)) return lock;
  lock.close();
  throw new FolderInUse(
    `${dataDir} is in use by another Readout. Stop that one, or set READOUT_DATA to another folder.`,
  );
}
