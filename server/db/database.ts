import { CamelCasePlugin, type Dialect, Kysely, type RawBuilder, sql } from "kysely";
import type { ConstructorOptions } from "pg-boss";
import type { Settings } from "../settings.ts";
import { migrate } from "./migrate.ts";
import type { Tables } from "./tables.ts";

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;

/** One way of reaching PostgreSQL. Nothing above this folder knows which is in use. */
export interface Connection extends AsyncDisposable {
  dialect: Dialect;
  /** How the job queue reaches the same database. */
  queueOptions: ConstructorOptions;
  /** No other process can have this database open. */
  exclusive: boolean;
  /** How many connections there are, where there is a pool of them. */
  pool?: () => { total: number; idle: number; waiting: number };
}

export interface Database extends Omit<Connection, "dialect"> {
  db: Db;
}

/** Opens the database as it is, with or without its tables. */
export async function connectDatabase({ databaseUrl, dataDir }: Settings): Promise<Database> {
  const { dialect, ...connection } = databaseUrl
    ? await (await import("./server_connection.ts")).connectToServer(databaseUrl)
    : await (await import("./embedded_connection.ts")).openEmbedded(dataDir);
  const db = new Kysely<Tables>({
    dialect,
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
  return { ...connection, db };
}

/** Opens the database, creating and migrating it as needed. */
export async function openDatabase(settings: Settings): Promise<Database> {
  const database = await connectDatabase(settings);
  try {
    await migrate(database.db);
  } catch (error) {
    await database[Symbol.asyncDispose]();
    throw error;
  }
  return database;
}

/** A value for a jsonb column. The two drivers treat bare arrays and strings differently; text is the same to both. */
export function jsonb<T>(value: T): RawBuilder<T> {
  return sql`${JSON.stringify(value)}::text::jsonb`;
}
