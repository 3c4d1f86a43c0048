import { PostgresDialect } from "kysely";
import pg from "pg";
import { COLUMN_PARSERS } from "./column_parsers.ts";
import type { Connection } from "./database.ts";

export async function connectToServer(connectionString: string): Promise<Connection> {
  const types = new pg.TypeOverrides();
  for (const [id, parse] of Object.entries(COLUMN_PARSERS)) types.setTypeParser(Number(id), parse);
  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 30_000 });
  // The pool replaces a connection that the server dropped while it was idle.
  pool.on("error", (error) => console.error(`Lost a database connection: ${error.message}`));
  try {
    await pool.query("select");
  } catch (error) {
    await pool.end();
    throw new Error(`Cannot open the database at DATABASE_URL: ${(error as Error).message}`);
  }
  return {
    dialect: new PostgresDialect({ pool }),
    queueOptions: { connectionString, max: 4 },
    exclusive: false,
    [Symbol.asyncDispose]: () => pool.end(),
  };
}
