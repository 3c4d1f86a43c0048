import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { sql } from "kysely";
import { startPostgres } from "../../tests/support/postgres.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { serverEnvironment } from "../../tests/support/test_server.ts";
import { copyIn, copyOut } from "./copy.ts";
import { copyField } from "./copy_text.ts";
import { connectDatabase } from "./database.ts";

const text = fc.oneof(
  fc.string({ unit: fc.constantFrom(..."\\\t\n\r\"{},. Nč'") }),
  fc.constantFrom("\\N", "NULL", "\\."),
);
const row = fc.record({
  text: fc.option(text),
  texts: fc.option(fc.array(text)),
  numbers: fc.array(fc.integer()),
  number: fc.option(fc.double({ noNaN: true, min: 1e-300, max: 1e300 })),
  flag: fc.boolean(),
}, { noNullPrototype: true });
const ROWS = (await fc.sample(row, { seed: 1, numRuns: 200 })).map((one, id) => ({ id, ...one }));
const LINES = ROWS.map((one) => `${Object.values(one).map(copyField).join("\t")}\n`).join("");

for (const kind of ["embedded", "server"]) {
  Deno.test(`COPY keeps any value, and belongs to its transaction: ${kind}`, async () => {
    using dir = tempDir();
    await using postgres = kind === "server" ? await startPostgres() : undefined;
    if (!postgres) await serverEnvironment(dir.path);
    await using database = await connectDatabase({ dataDir: dir.path, databaseUrl: postgres?.url });
    const { db } = database;
    await sql`create table copied (id integer, text text, texts text[], numbers integer[], number float8, flag boolean)`
      .execute(db);
    const stored = async () => (await sql`select * from copied order by id`.execute(db)).rows;

    await assert.rejects(
      db.transaction().execute(async (trx) => {
        await copyIn(trx, "copied", LINES);
        await copyIn(trx, "copied (flag)", "perhaps\n".repeat(50_000));
      }),
      /perhaps/,
    );
    assert.deepEqual(await stored(), []);
    assert.equal(await db.transaction().execute((trx) => copyIn(trx, "copied", LINES)), ROWS.length);
    assert.deepEqual(await stored(), ROWS);

    const out = Buffer.concat(await Array.fromAsync(copyOut(db, "delete from copied returning *")));
    await copyIn(db, "copied", out);
    assert.deepEqual(await stored(), ROWS);
    assert.equal(Buffer.concat(await Array.fromAsync(copyOut(db, "select 1 where false"))).length, 0);
  });
}
