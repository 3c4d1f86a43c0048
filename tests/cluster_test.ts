import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { isRunning, STATUS } from "../contract/statuses.ts";
import { LIMITS } from "../server/accounts/throttle.ts";
import { openDatabase } from "../server/db/database.ts";
import { HEARTBEAT_SECONDS } from "../server/jobs/job_kinds.ts";
import { liveWorkers } from "../server/jobs/live_workers.ts";
import { readSettings } from "../server/settings.ts";
import { startPostgres } from "./support/postgres.ts";
import { processLab } from "./support/process_lab.ts";
import { runCli } from "./support/run_cli.ts";
import { processesIn } from "./support/serve_process.ts";
import { signIn, until } from "./support/test_server.ts";

Deno.test("servers and workers on one PostgreSQL database", async (t) => {
  await using postgres = await startPostgres();
  await using lab = await processLab({ DATABASE_URL: postgres.url });
  // All at once, on an empty database.
  const [one, other, first] = await Promise.all([
    lab.serve({}, ["--no-worker"]),
    lab.serve({ PORT: "0" }, ["--no-worker"]),
    lab.worker(),
  ]);
  await lab.open(one.url);
  await using database = await openDatabase(readSettings(lab.environment));
  const { db } = database;
  const { api } = lab.owner;
  for (const path of lab.reads) await lab.owner.upload(lab.projectId, path);
  const [{ sampleId, sampleName }] = await lab.samples();
  const start = () => api.call("POST /examination_validate", { sampleId, act: "BP" });
  const ended = () => lab.sampleWhen(({ status }) => !isRunning(status));
  const scratch = `${lab.dir}/scratch`;
  const nothingIsLeft = () =>
    until(() => processesIn(scratch).length + readdirSync(scratch).length === 0, 90);
  async function held(begin) {
    const before = lab.starts();
    lab.hold();
    await begin();
    await until(() => lab.starts() > before);
  }

  await t.step("have one administrator, and know their workers", async () => {
    assert.equal((await db.selectFrom("users").select("id").execute()).length, 1);
    const workers = await until(async () => (await liveWorkers(db)).length > 0 && liveWorkers(db));
    assert.deepEqual(workers.map(({ pid, slots }) => [pid, slots]), [[first.child.pid, 1]]);
  });

  await t.step("are refused on the embedded database", async () => {
    for (const args of [["worker"], ["serve", "--no-worker"]]) {
      const { code, stderr } = await runCli(args, { ...lab.environment, DATABASE_URL: "" });
      assert.deepEqual([code, /PostgreSQL server.*DATABASE_URL/.test(stderr)], [1, true], stderr);
    }
  });

  await t.step("share their limits on sign-in", async () => {
    const wrong = { email: "nobody@example.org", password: "not the password" };
    const { attempts } = LIMITS.signInByPair;
    const statuses = await Promise.all(
      Array.from(
        { length: attempts + 2 },
        (_, n) => signIn([one, other][n % 2].url, wrong).catch((e) => e.status),
      ),
    );
    assert.deepEqual(statuses.sort(), [...Array(attempts).fill(401), 429, 429]);
  });

  await t.step("cancel a running analysis and a waiting one", async () => {
    await held(start);
    await lab.owner.upload(lab.projectId, "waits.vcf", lab.inputs.vcf(25));
    const waiting = (await lab.samples()).find((sample) => sample.sampleName === "waits");
    await api.call("POST /examination_validate", { sampleId: waiting.sampleId, act: "BP" });
    const cancel = lab.cli("cancel", "--project", "Run", "--all");
    assert.equal(await cancel.exited, 0, cancel.output);
    await nothingIsLeft();
    assert.deepEqual(
      (await lab.samples()).map(({ status, problem }) => [status, problem]),
      Array(2).fill([STATUS.uploaded, "The analysis was cancelled."]),
    );
    const events = await db.selectFrom("auditEvents").select("id").where("action", "=", "analysis.cancel")
      .execute();
    assert.equal(events.length, 2);
    const again = lab.cli("cancel", "--project", "Run", "--sample", "waits");
    await again.says(/waits: No analysis of this sample is under way/);
    assert.equal(await again.exited, 1);
    await api.call("POST /examination_validate", { sampleId: waiting.sampleId, act: "BP" });
    await lab.owner.settled(lab.projectId);
  });

  await t.step("try again on a full disk, and say so when they give up", async () => {
    lab.beforeFastp("echo 'ERROR: No space left on device' >&2; exit 3");
    await start();
    await lab.sampleWhen(({ problem }) => problem === "The disk is full. The analysis will be tried again.");
    await until(async () =>
      (await sql`update pgboss.job set retry_limit = retry_count + 1 where name = 'analysis' and state = 'retry'`
        .execute(db)).numAffectedRows
    );
    const { status, problem } = await ended();
    assert.equal(status, STATUS.wrong);
    assert.match(problem, /given up after \d attempts\. The disk is full/);
  });

  await t.step("keep a pipeline running through a long failure of PostgreSQL", async () => {
    await held(start);
    const starts = lab.starts();
    await postgres.kill();
    await sleep((HEARTBEAT_SECONDS + 2) * 1000);
    await postgres.start();
    await sleep((HEARTBEAT_SECONDS + 15) * 1000);
    for (const { child, output } of [one, other, first]) assert.equal(child.exitCode, null, output);
    const { rows } =
      await sql`select retry_count from pgboss.job where name = 'analysis' and state = 'active'`
        .execute(db);
    assert.deepEqual([rows, lab.starts()], [[{ retryCount: 0 }], starts]);
  });

  let second;
  await t.step("take over from a worker that hangs, which then writes nothing", async () => {
    second = await lab.worker();
    await held(() => Deno.kill(first.child.pid, "SIGSTOP"));
    lab.release();
    Deno.kill(first.child.pid, "SIGCONT");
    await ended();
    await nothingIsLeft();
    await lab.assertEachCallOnce(await lab.samples());
    assert.equal(await second.kill("SIGTERM"), 0, second.output);
  });

  const earlier = await lab.samples();
  const reanalyse = () => api.call("PATCH /projects", { projectId: lab.projectId });
  async function assertEarlierResults(reason) {
    const { status, variantCount, problem } = await ended();
    assert.deepEqual([status, variantCount], [earlier[0].status, earlier[0].variantCount]);
    assert.match(problem, reason);
    await nothingIsLeft();
  }

  await t.step("keep the earlier results of a re-run that is cancelled", async () => {
    await held(reanalyse);
    assert.equal(await lab.cli("cancel", "--project", "Run", "--sample", sampleName).exited, 0);
    await assertEarlierResults(/cancelled, so the earlier results stay/);
    await lab.owner.settled(lab.projectId);
  });

  await t.step("hand back an analysis on SIGTERM, and stop one at its time limit", async () => {
    await held(reanalyse);
    assert.equal(await first.kill("SIGTERM"), 0, first.output);
    assert.deepEqual([processesIn(scratch), readdirSync(scratch)], [[], []]);
    await first.says(/Stopping/);
    const logged = first.output.split("\n").filter((line) => line && !line.startsWith("The worker is ready"))
      .map((line) => JSON.parse(line));
    const { error } = logged.find(({ message }) => message === "A task (pipeline) failed.");
    assert.match(error, /^ToolFailure \(its message may quote data, and is left out\)/);
    assert.equal((await lab.samples())[0].status, STATUS.submitted);
    await lab.worker({ READOUT_TIME_LIMIT: "0.2" });
    await assertEarlierResults(/stopped at its time limit of 0.2 min/);
  });
});
