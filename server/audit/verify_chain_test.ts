import { sql } from "kysely";
import assert from "node:assert/strict";
import { startPostgres } from "../../tests/support/postgres.ts";
import { runCli } from "../../tests/support/run_cli.ts";
import { openDatabase } from "../db/database.ts";
import { readSettings } from "../settings.ts";
import { recordEvent } from "./record_event.ts";
import { verifyChain } from "./verify_chain.ts";

Deno.test("the audit chain on a PostgreSQL server", async (t) => {
  await using postgres = await startPostgres();
  const environment = { DATABASE_URL: postgres.url };
  await using database = await openDatabase(readSettings(environment));
  const { db } = database;
  const record = (on, sampleId) => recordEvent(on, { workspaceId: 1 }, "sample.rename", { sampleId });
  const eventAt = async (position) =>
    (await db.selectFrom("auditLinks").select("eventId").where("position", "=", position).executeTakeFirst())
      .eventId;

  /** What a check finds after a change that the database's superuser made with the triggers off. */
  async function afterChange(statements, head) {
    const trx = await db.startTransaction().execute();
    await sql.raw(`set local session_replication_role = replica; ${statements}`).execute(trx);
    const { problem } = await verifyChain(trx, head);
    await trx.rollback().execute();
    return problem;
  }

  await t.step("an empty log is whole", async () => {
    assert.deepEqual(await verifyChain(db), { checked: 0, head: null, problem: null });
  });

  await t.step("an open transaction keeps no other waiting, and one rolled back leaves no gap", async () => {
    const [long, undone] = [await db.startTransaction().execute(), await db.startTransaction().execute()];
    await record(long, 1);
    await record(undone, 2);
    await record(db, 3);
    assert.equal((await verifyChain(db)).checked, 1);
    await undone.rollback().execute();
    await long.commit().execute();
    assert.deepEqual([await eventAt(1), await eventAt(2)], [3, 1]);
  });

  await t.step("transactions that lock a row before or after their events make one chain", async () => {
    await db.insertInto("workspaces").values({ name: "Contended" }).execute();
    const lock = (trx) => trx.selectFrom("workspaces").select("id").forUpdate().execute();
    await Promise.all(
      Array.from(
        { length: 90 },
        (_, n) =>
          n % 3 === 0 ? record(db, n) : db.transaction().execute(async (trx) => {
            if (n % 3 === 1) {
              await lock(trx);
            }
            await record(trx, n);
            await lock(trx);
            await record(trx, n);
          }),
      ),
    );
    await sql`insert into audit_events (action, ids) select 'audit.export', '{}' from generate_series(1, 2000)`
      .execute(db);
    const { checked, problem } = await verifyChain(db);
    assert.deepEqual([checked, problem], [2152, null]);
  });

  await t.step("the database refuses to update, delete and truncate", async () => {
    for (const [table, column] of [["audit_events", "user_id"], ["audit_links", "position"]]) {
      for (
        const statement of [`update ${table} set ${column} = 1`, `delete from ${table}`, `truncate ${table}`]
      ) {
        await assert.rejects(sql.raw(statement).execute(db), /append-only/);
      }
    }
  });

  await t.step("the first changed, removed or added event is named", async () => {
    const [id, next] = [await eventAt(7), await eventAt(8)];
    for (
      const change of [
        "user_id = 5",
        "workspace_id = null",
        "action = 'x.y'",
        "ids = '{}'",
        "created_at = created_at + interval '1 microsecond'",
      ]
    ) {
      assert.equal(
        await afterChange(`update audit_events set ${change} where id in (${id}, ${next})`),
        `Event ${id}, at position 7, has been changed.`,
      );
    }
    const remove = `delete from audit_events where id = ${id}`;
    assert.equal(await afterChange(remove), `Event ${id}, at position 7, has been removed.`);
    assert.match(
      await afterChange(`${remove}; delete from audit_links where position = 7`),
      /position 7 has been removed/,
    );
    assert.match(
      await afterChange("insert into audit_events (action, ids) values ('x.y', '{}')"),
      /is not in the chain/,
    );
  });

  await t.step("a noted head shows a cut or rewritten end", async () => {
    const { head } = await verifyChain(db);
    const last = await eventAt(2152);
    const unlink = "delete from audit_links where position = 2152";
    const cut = `${unlink}; delete from audit_events where id = ${last}`;
    assert.equal(await afterChange(cut), null);
    assert.match(await afterChange(cut, head), /ends at position 2151.*cut off/);
    const rewrite = `${unlink}; update audit_events set user_id = 9 where id = ${last};
      select link_audit_event(e) from audit_events e where id = ${last}`;
    assert.match(await afterChange(rewrite, head), /rewritten/);
    await record(db, 1);
    assert.equal((await verifyChain(db, head)).problem, null);
  });

  await t.step("readout audit verify prints the head, and exits 1 on a break", async () => {
    const whole = await runCli(["audit", "verify"], environment);
    assert.equal(whole.code, 0, whole.stderr);
    assert.match(whole.stdout, /Head: 2153:[0-9a-f]{64}\n/);
    await sql.raw(
      "alter table audit_events disable trigger append_only; update audit_events set user_id = 9 where id = 1",
    )
      .execute(db);
    const broken = await runCli(["audit", "verify"], environment);
    assert.equal(broken.code, 1);
    assert.match(broken.stderr, /Event 1, at position 2, has been changed/);
  });
});
