import { sql } from "kysely";
import assert from "node:assert/strict";
import { cpSync, existsSync, globSync, readdirSync, statSync } from "node:fs";
import pg from "pg";
import { verifyChain } from "../server/audit/verify_chain.ts";
import { backedUpTables } from "../server/backup/catalogue.ts";
import { addDatedBackup } from "../server/backup/dated_backups.ts";
import { makeBackup } from "../server/backup/make_backup.ts";
import { manifestText, readManifest } from "../server/backup/manifest.ts";
import { restoreBackup } from "../server/backup/restore_backup.ts";
import { verifyBackup } from "../server/backup/verify_backup.ts";
import { connectDatabase, openDatabase } from "../server/db/database.ts";
import { migrateTo, MIGRATIONS } from "../server/db/migrate.ts";
import { schemaState } from "../server/db/schema_state.ts";
import { readSettings } from "../server/settings.ts";
import { startServer } from "../server/start_server.ts";
import { startPostgres } from "./support/postgres.ts";
import { startReviewLab, vcfText } from "./support/review_fixture.ts";
import { runCli } from "./support/run_cli.ts";
import { spawnCli } from "./support/serve_process.ts";
import { tempDir } from "./support/temp_dir.ts";
import { EMBEDDED, signIn, until } from "./support/test_server.ts";

const quietly = { references: true, onProgress() {} };
const AWKWARD = 'Růžena\t"Křížová" \\N \\. ≥';

Deno.test("backup and restore", { sanitizeOps: false, sanitizeResources: false }, async (t) => {
  using dir = tempDir();
  await using postgres = await startPostgres({ settings: { timezone: "Asia/Tokyo" } });
  await using lab = await startReviewLab(EMBEDDED);
  const at = (name) => `${dir.path}/${name}`;
  const embedded = (name) => ({
    READOUT_DATA: at(name),
    PORT: "0",
    READOUT_DEMO: "0",
    READOUT_TIME_ZONE: "UTC",
  });

  /** A new database whose owner is no superuser. */
  async function onServer(name) {
    const client = new pg.Client(postgres.url);
    await client.connect();
    await client.query(`create role ${name} login`);
    await client.query(`create database ${name} owner ${name}`).finally(() => client.end());
    return { ...embedded(name), DATABASE_URL: `postgres://${name}@${new URL(postgres.url).host}/${name}` };
  }

  /** A copy of the first backup, after `change`. */
  async function altered(change) {
    const folder = at(crypto.randomUUID());
    cpSync(at("first"), folder, { recursive: true });
    await change(folder, await readManifest(folder));
    return folder;
  }
  const rewritten = (fields) =>
    altered((folder, manifest) =>
      Deno.writeTextFile(`${folder}/manifest.json`, manifestText({ ...manifest, ...fields(manifest) }))
    );

  const { api } = lab.owner;
  const sampleId = await lab.addSample("S1", lab.randomCalls(1, 300));
  await api.call("PUT /examination", { sampleId, personName: AWKWARD.replace("\t", " ") });
  const variantIds = (await lab.rows({ sampleId })).slice(0, 2).map(({ variantId }) => variantId);
  await api.call("POST /sign_out_vars", { sampleId, variantIds });
  await lab.services.db.updateTable("workspaces").set({ name: `${AWKWARD}\r\n\\.\n` }).execute();
  await lab.services.jobs.send(lab.services.db, "purge", { keys: ["waiting"], callSetIds: [] }, 7, 3600);

  async function outputs({ api }) {
    const answers = [
      ...["jsonl", "csv", "vcf"].map((format) => api.fetch("POST /export", { sampleId, format })),
      api.fetch("POST /make_report_vars", { sampleId }),
    ];
    return await Promise.all(answers.map(async (answer) => (await (await answer).bytes()).toBase64()));
  }
  const original = await outputs(lab.owner);
  const { head } = await verifyChain(lab.services.db);

  async function assertIsTheLab(server) {
    const { db } = server.services;
    assert.deepEqual(await outputs(await signIn(server.url)), original);
    assert.equal((await verifyChain(db, head)).problem, null);
    assert.deepEqual(await waitingJob(db), await waitingJob(lab.services.db));
    await assert.rejects(db.deleteFrom("auditEvents").execute(), /append-only/);
    assert.deepEqual(await rulesOf(db), await rulesOf(lab.services.db));
  }

  await t.step("goes through the server that holds an embedded folder, while users write", async () => {
    let isDone = false;
    const backup = runCli(["backup", at("first"), "--json"], { READOUT_DATA: lab.dataDir })
      .finally(() => isDone = true);
    for (let count = 0; !isDone; count++) {
      await lab.addProject(`During ${count}`, { bed: `chr1\t1\t${100 + count}\n` });
    }
    const { code, stdout, stderr } = await backup;
    assert.equal(code, 0, stderr);
    assert.deepEqual(JSON.parse(stdout).references, ["demo"]);
    const open = globSync(`${at("first")}{,/**}`).filter((path) => statSync(path).mode & 0o077);
    assert.deepEqual(open, []);
    const doctor = await runCli(["doctor", "--checksums"], { READOUT_DATA: lab.dataDir, PATH: "" });
    assert.match(doctor.stdout, /^ok +store .* every known MD5 is right/m);
    await until(() => readdirSync(`${lab.dataDir}/scratch`).length === 0, 20);
  });

  const server = await onServer("moved");
  await t.step("a killed restore keeps servers out, and can be run again", async () => {
    await using restore = spawnCli(["restore", at("first")], server);
    await until(() => existsSync(`${server.READOUT_DATA}/references`));
    await restore.kill();
    await assert.rejects(openDatabase(readSettings(server)), /restore into this database has not finished/);
    const { code, stdout, stderr } = await runCli(["restore", at("first")], server);
    assert.equal(code, 0, stderr);
    assert.match(stdout, /is restored/);
  });

  await t.step("moves the lab to a server and back, with the same exports, PDF and rows", async () => {
    const second = await makeBackup(readSettings(server), at("second"), quietly);
    const first = await readManifest(at("first"));
    assert.deepEqual([second.tables, second.sequences, second.audit], [
      first.tables,
      first.sequences,
      first.audit,
    ]);
    await restoreBackup(readSettings(embedded("back")), at("second"), () => {});
    assert.deepEqual(await rowsOf(embedded("back")), await rowsOf(server));
    for (const environment of [server, embedded("back")]) {
      await using restored = await startServer(readSettings(environment));
      await assertIsTheLab(restored);
      const user = await signIn(restored.url);
      await user.upload(lab.projectId, "S2.vcf", vcfText(lab.demoCalls(1)));
      assert.equal((await user.settled(lab.projectId)).length, 2);
    }
  });

  await t.step("holds a file that is deleted between the database's moment and the file's copy", async () => {
    await using running = await startServer(readSettings(server));
    const { db, store } = running.services;
    const { key } = await db.selectFrom("files").select("key").where("name", "=", "S2.vcf")
      .executeTakeFirstOrThrow();
    const client = await db.startTransaction().execute();
    await client.deleteFrom("files").where("key", "=", key).execute();
    let removal;
    const onProgress = () => removal ??= client.commit().execute().then(() => store.remove([key]));
    await makeBackup(readSettings(server), at("held"), { references: false, onProgress });
    await removal;
    assert.ok(existsSync(at(`held/files/${key}`)) && !existsSync(at("held/references")));
  });

  await t.step("refuses a target that holds data, and a folder that is not empty", async () => {
    const restore = (environment) => restoreBackup(readSettings(environment), at("first"), () => {});
    await assert.rejects(restore(server), /already holds data/);
    await assert.rejects(restore({ READOUT_DATA: lab.dataDir }), /A running Readout holds/);
    await assert.rejects(
      restore({ ...await onServer("used"), READOUT_DATA: at("back") }),
      /already holds files/,
    );
    await assert.rejects(makeBackup(readSettings(server), at("first"), quietly), /is not empty/);
    Deno.mkdirSync(at("elsewhere"));
    Deno.symlinkSync(at("elsewhere"), at("link"));
    await assert.rejects(makeBackup(readSettings(server), at("link"), quietly), /cannot be replaced/);
    await assert.rejects(makeBackup(readSettings(embedded("typo")), at("none"), quietly), /holds no Readout/);
    assert.deepEqual(globSync(at("{typo,none}*")), []);
  });

  await t.step("names damage of each kind, and creates nothing from it", async () => {
    const [key] = readdirSync(at("first/files"));
    const flip = (path) =>
      Deno.writeFileSync(path, Deno.readFileSync(path).map((byte, n) => n === 9 ? byte ^ 1 : byte));
    const edit = (path, ...change) =>
      Deno.writeTextFileSync(path, Deno.readTextFileSync(path).replace(...change));
    const damage = [
      [(f) => Deno.remove(`${f}/files/${key}`), `files/${key} is missing`],
      [(f) => flip(`${f}/files/${key}`), `files/${key} has been changed`],
      [(f) => Deno.truncate(`${f}/database/calls.copy.gz`, 20), "database/calls.copy.gz is cut short: 20 of"],
      [(f) => flip(`${f}/references/demo/current`), "references/demo/current has been changed"],
      [(f) => Deno.writeTextFile(`${f}/files/stray`, ""), "files/stray does not belong to it"],
      [(f) => edit(`${f}/contents.jsonl`, /.*\n$/, ""), "contents.jsonl has been changed"],
      [(f) => Deno.remove(`${f}/contents.jsonl`), "contents.jsonl is missing"],
      [
        (f) => edit(`${f}/manifest.json`, '"rows": ', '"rows": 1'),
        "manifest.json (has been changed|cannot be read)",
      ],
      [(f) => Deno.truncate(`${f}/manifest.json`, 100), "manifest.json cannot be read"],
      [(f) => Deno.remove(`${f}/manifest.json`), "is not a whole backup"],
    ];
    for (const [change, words] of damage) {
      await assert.rejects(
        restoreBackup(readSettings(embedded("never")), await altered(change), () => {}),
        RegExp(words),
      );
    }
    const miscounted = await rewritten(({ tables }) => ({
      tables: tables.map((one) => ({ ...one, rows: 999 })),
    }));
    await assert.rejects(verifyBackup(miscounted, () => {}), /has \d+ rows in place of 999/);
    for (const later of [{ format: 2 }, { migrations: [...MIGRATIONS, "999_later"] }, {}]) {
      const folder = await rewritten(() => ({ ...later, version: "9.1.0" }));
      await assert.rejects(
        restoreBackup(readSettings(embedded("never")), folder, () => {}),
        /by Readout 9\.1\.0/,
      );
    }
    assert.ok(!existsSync(at("never")));

    const otherLog = await rewritten(({ audit }) => ({ audit: { ...audit, head: `1:${"0".repeat(64)}` } }));
    const target = readSettings(await onServer("forged"));
    await assert.rejects(restoreBackup(target, otherLog, () => {}), /audit log is not the one/);
    await assert.rejects(openDatabase(target), /has not finished/);
  });

  await t.step("restores an older release's backup at its own level, then migrates", async () => {
    const [old, upgraded] = [readSettings(await onServer("aged")), readSettings(await onServer("upgraded"))];
    await using source = await connectDatabase(old);
    await migrateTo(source.db, MIGRATIONS.at(-2));
    await sql`insert into workspaces (name) values ('Old lab')`.execute(source.db);
    await makeBackup(old, at("older"), quietly);
    assert.deepEqual((await schemaState(source.db)).migrations, MIGRATIONS.slice(0, -1));

    await restoreBackup(upgraded, at("older"), () => {});
    await using target = await connectDatabase(upgraded);
    assert.deepEqual((await schemaState(target.db)).migrations, MIGRATIONS);
    assert.deepEqual(await target.db.selectFrom("workspaces").select("name").execute(), [{
      name: "Old lab",
    }]);
  });

  await t.step(
    "dated backups share sound files, and a lost file is never passed over in silence",
    async () => {
      const settings = readSettings(server);
      const next = async (options) => {
        await new Promise((resolve) => setTimeout(resolve, 1000));
        return await addDatedBackup(settings, at("nightly"), 2, { ...quietly, ...options });
      };
      Deno.mkdirSync(at("nightly/readout-20200101T000000Z.unfinished"), { recursive: true });
      const [, second] = [await next(), await next()];
      const [rotten, sound] = readdirSync(`${second.folder}/files`);
      Deno.writeTextFileSync(`${second.folder}/files/${rotten}`, "rot");
      const third = await next();
      assert.deepEqual(globSync(at("nightly/*")).sort(), [second.folder, third.folder]);
      await verifyBackup(third.folder, () => {});
      assert.equal(...[second, third].map(({ folder }) => statSync(`${folder}/files/${sound}`).ino));

      Deno.removeSync(globSync(`${server.READOUT_DATA}/files/*/${sound}`)[0]);
      await assert.rejects(
        makeBackup(settings, at("lost"), quietly),
        RegExp(`No backup was made: 1 of .*${sound}`),
      );
      assert.deepEqual(globSync(at("lost*")), []);
      const { lostFiles } = await makeBackup(settings, at("lost"), { ...quietly, skipLostFiles: true });
      assert.deepEqual(lostFiles, [sound]);
    },
  );
});

async function waitingJob(db) {
  const { rows } = await sql`select id, priority, start_after from pgboss.job where data->'keys' ? 'waiting'`
    .execute(db);
  assert.equal(rows.length, 1);
  return rows[0];
}

/** A checksum of each table's rows. */
async function rowsOf(environment) {
  await using database = await connectDatabase(readSettings(environment));
  return await database.db.transaction().execute(async (trx) => {
    await sql`set local timezone = 'UTC'`.execute(trx);
    const sums = {};
    for (const { name } of await backedUpTables(trx)) {
      const sum = sql`select md5(string_agg(t::text, '' order by t::text collate "C")) from ${
        sql.raw(name)
      } t`;
      sums[name] = (await sum.execute(trx)).rows[0].md5;
    }
    return sums;
  });
}

/** Indexes, foreign keys and live triggers. */
async function rulesOf(db) {
  const { rows } = await sql`
    select indexname::text as rule from pg_indexes where schemaname = 'public'
    union all select pg_get_constraintdef(oid) || conname from pg_constraint
      where contype = 'f' and connamespace = 'public'::regnamespace
    union all select tgrelid::regclass || tgname from pg_trigger where not tgisinternal and tgenabled = 'O'`
    .execute(db);
  return rows.map(({ rule }) => rule).sort();
}
