import { PostgresDialect, type PostgresPool, type PostgresPoolClient } from "kysely";
import { Buffer } from "node:buffer";
import pg from "pg";
import copyStreams from "pg-copy-streams";
import { log } from "../log.ts";
import { COLUMN_PARSERS } from "./column_parsers.ts";
import { CopyTransfer } from "./copy.ts";
import type { Connection } from "./database.ts";

const SESSION_SETTINGS = Object.entries({
  // Compiling a query of the grid takes longer than running it.
  jit: "off",
  // A process that hangs, or whose machine is gone, would keep its locks for hours. Every import needs one of them,
  // and every change another.
  idle_in_transaction_session_timeout: "60s",
  tcp_keepalives_idle: "30s",
  tcp_keepalives_interval: "10s",
  tcp_keepalives_count: "3",
}).map(([name, value]) => `set ${name} = '${value}'`).join("; ");

export async function connectToServer(connectionString: string): Promise<Connection> {
  const types = new pg.TypeOverrides();
  for (const [id, parse] of Object.entries(COLUMN_PARSERS)) types.setTypeParser(Number(id), parse);
  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 30_000, keepAlive: true });
  // The pool replaces a connection that the server dropped while it was idle.
  pool.on("error", (error) => log.warn("Lost a database connection.", { cause: error.message }));
  // One that is in use fails its query, which is report enough.
  pool.on("connect", (client) => client.on("error", () => {}));
  try {
    await pool.query("select");
  } catch (error) {
    await pool.end();
    throw new Error(`Cannot open the database at DATABASE_URL: ${(error as Error).message}`);
  }
  return {
    dialect: new PostgresDialect({ pool: withCopy(pool) }),
    queueOptions: { connectionString, max: 4 },
    exclusive: false,
    pool: () => ({ total: pool.totalCount, idle: pool.idleCount, waiting: pool.waitingCount }),
    [Symbol.asyncDispose]: () => pool.end(),
  };
}

function withCopy(pool: pg.Pool): PostgresPool {
  const prepared = new WeakSet<pg.PoolClient>();
  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect();
    if (!prepared.has(client)) {
      await client.query(SESSION_SETTINGS).catch((error) => {
        client.release(true);
        throw error;
      });
      prepared.add(client);
    }
    const query = (text: string, parameters: unknown[]): Promise<unknown> =>
      parameters?.[0] instanceof CopyTransfer
        ? copy(client, text, parameters[0])
        : client.query(text, parameters);
    return { query, release: client.release } as PostgresPoolClient;
  }
  return { connect, end: () => pool.end(), options: pool.options };
}

function copy(client: pg.PoolClient, statement: string, transfer: CopyTransfer): Promise<{ rows: [] }> {
  return new Promise((resolve, reject) => {
    const done = ({ rowCount }: { rowCount: number }): void => {
      transfer.rowCount = rowCount;
      resolve({ rows: [] });
    };
    if (transfer.input) {
      const stream = client.query(copyStreams.from(`${statement} from stdin`));
      stream.on("error", reject).on("finish", () => done(stream)).end(transfer.input);
    } else {
      // The library's stream for this direction takes the socket over, and under Deno can leave it paused.
      const query = Object.assign(new pg.Query(`${statement} to stdout`), {
        // The driver reuses the memory of `chunk`.
        handleCopyData: ({ chunk }: { chunk: Uint8Array }) => transfer.output.push(Buffer.from(chunk)),
      });
      client.query(query).on("error", reject).on("end", ({ rowCount }) => done({ rowCount: rowCount ?? 0 }));
    }
  });
}
