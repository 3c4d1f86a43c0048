import { sql } from "kysely";
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { findReference } from "../../genomics/reference/open_reference.ts";
import { freePort } from "../../tests/support/postgres.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { startTestServer } from "../../tests/support/test_server.ts";
import { openDatabase } from "../db/database.ts";
import { migrate } from "../db/migrate.ts";
import { logLine } from "../log.ts";
import { answerCommands, askHolder } from "./control_socket.ts";
import { examineData } from "./doctor/examine_data.ts";
import { compareVersions } from "./version.ts";

Deno.test("a server's operator", async (t) => {
  const port = freePort();
  await using server = await startTestServer({ READOUT_METRICS_PORT: String(port) });
  const { db, database, settings, store, jobs } = server.services;

  await t.step("is told without a sign-in that it lives and is ready", async () => {
    for (const origin of [server.url, `http://127.0.0.1:${port}`]) {
      assert.deepEqual(await (await fetch(`${origin}/healthz`)).json(), { alive: true });
      assert.deepEqual(await (await fetch(`${origin}/readyz`)).json(), {
        ready: true,
        database: true,
        store: true,
      });
    }
  });

  await t.step("gets metrics by route pattern, with nothing that a user wrote", async () => {
    await jobs.send(db, "purge", { keys: [], callSetIds: [] }, 0, 3600);
    for (const path of ["/ra/projects?surname=Novak", "/ra/Novak", "/ra/uploads/Novak"]) {
      const answer = await server.owner.raw("GET", path);
      assert.match(answer.headers.get("X-Request-Id"), /^\w{8}$/);
      await answer.body?.cancel();
    }
    const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
    assert.match(
      metrics,
      /^readout_http_requests_total\{method="GET",route="\/ra\/projects",status="200"\} \d/m,
    );
    assert.match(metrics, /^readout_jobs_waiting\{queue="purge"\} 0$/m);
    assert.match(metrics, /^readout_data_free_bytes \d/m);
    assert.doesNotMatch(metrics, /Novak/);
  });

  await t.step("is not warned of a missing worker just after the start", async () => {
    const verdicts = await examineData(settings, database, { checksums: false });
    assert.deepEqual(verdicts.filter(({ check }) => check === "jobs").map(({ status }) => status), [
      "ok",
      "ok",
    ]);
  });

  await t.step("learns from the doctor of a changed or missing file, and a missing reference", async () => {
    const problems = async (checksums) =>
      (await examineData(settings, database, { checksums }))
        .filter(({ status, check }) => status === "problem" && check !== "database").map(({ message }) =>
          message
        );
    assert.deepEqual(await problems(true), []);
    const { workspaceId } = server.owner.actor;
    const blob = await store.addBytes(new TextEncoder().encode("ACGT"));
    await sql`
      insert into files (workspace_id, collection, kind, name, key, size, md5)
      values (${workspaceId}, 'input', 'input', 'a.fq', ${blob.key}, ${blob.size}, ${blob.md5})`.execute(db);
    await sql`
      insert into workflows
        (workspace_id, name, application, analysis_type, assay, reference, padding, min_depth, thresholds)
      values (${workspaceId}, 'Panel', 'genomics', 1, 'capture', 'gone', 50, 20, '{}')`.execute(db);
    assert.deepEqual(await problems(true), ["A workflow uses the reference gone, which is not installed."]);
    await Deno.writeTextFile(store.path(blob.key), "ACGA");
    assert.equal((await problems(false)).length, 1);
    assert.equal((await problems(true))[0], `Stored files that are changed: 1 of 1 (${blob.key}).`);
    await Deno.remove(store.path(blob.key));
    assert.equal((await problems(false))[0], `Stored files that are missing: 1 of 1 (${blob.key}).`);
  });

  await t.step("cannot open a database that a later release has used", async () => {
    await sql`insert into kysely_migration values ('999_later', '')`.execute(db);
    await assert.rejects(migrate(db), /written by a later build of Readout/);
    await sql`delete from kysely_migration where name = '999_later'`.execute(db);
    await db.insertInto("readoutVersions").values([{ version: "10.0.0" }, { version: "9.0.0" }]).execute();
    await assert.rejects(migrate(db), /The database was written by Readout 10\.0\.0, and this is/);
  });
});

Deno.test("a reference of a later format names the release that built it", async () => {
  using dir = tempDir();
  await Deno.writeTextFile(`${dir.path}/manifest.json`, JSON.stringify({ format: 2, builtBy: "9.1.0" }));
  await assert.rejects(findReference(dir.path), /was built by Readout 9\.1\.0/);
});

Deno.test("an embedded folder of another PostgreSQL is refused unopened", async () => {
  using dir = tempDir();
  const open = () => openDatabase({ dataDir: dir.path });
  await Deno.mkdir(`${dir.path}/database`);
  await Deno.writeTextFile(`${dir.path}/database/READOUT_VERSION`, "9.1.0\n");
  await assert.rejects(open(), /is damaged: it has no PG_VERSION/);
  await Deno.writeTextFile(`${dir.path}/database/PG_VERSION`, "99\n");
  await assert.rejects(open(), /was written by Readout 9\.1\.0/);
  await Deno.writeTextFile(`${dir.path}/database/PG_VERSION`, "16\n");
  await assert.rejects(open(), /on PostgreSQL 16\. Run "readout backup"/);
});

Deno.test("releases are ordered by number, with a trial before its release", () => {
  const ordered = ["0.9.0", "0.10.0-rc.2", "0.10.0-rc.10", "0.10.0", "0.10.1", "1.0.0"];
  assert.deepEqual(ordered.toReversed().sort(compareVersions), ordered);
});

Deno.test("a log entry is one line of JSON, whose fields cannot replace its own", () => {
  const line = logLine("json", "warn", "Two\nlines", {
    level: "x",
    jobs: 2,
    error: new SyntaxError("Novak"),
  });
  const { level, message, jobs, error } = JSON.parse(line);
  assert.deepEqual([level, message, jobs], ["warn", "Two\nlines", 2]);
  assert.match(error, /^SyntaxError/);
  assert.doesNotMatch(line, /\n|Novak/);
  assert.match(
    logLine("text", "info", "Done", { queue: "cnv", step: "a b" }),
    /Z INFO Done queue=cnv step="a b"$/,
  );
});

Deno.test("the control socket is private, works in a deep folder, and takes back what it lent", async () => {
  using dir = tempDir();
  const dataDir = `${dir.path}/${"deep".repeat(40)}`;
  await Deno.mkdir(dataDir);
  const returned = Promise.withResolvers();
  {
    await using _socket = await answerCommands(dataDir, (request, untilClosed) => {
      if (request.ask === "doctor") return Promise.reject(new Error("Not today."));
      untilClosed.defer(returned.resolve);
      return Promise.resolve("lent");
    });
    assert.equal(Deno.statSync(`${dataDir}/control`).mode & 0o777, 0o700);
    await assert.rejects(askHolder(dataDir, { ask: "doctor", checksums: false }), /Not today/);
    {
      using lent = await askHolder(dataDir, { ask: "snapshot" });
      assert.deepEqual([lent.answer, lent.ended()], ["lent", false]);
    }
    await returned.promise;
  }
  assert.ok(!existsSync(`${dataDir}/control`));
  await assert.rejects(askHolder(dataDir, { ask: "snapshot" }), /does not answer/);
});
