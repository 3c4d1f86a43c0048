import assert from "node:assert/strict";
import { sql } from "kysely";
import { once } from "node:events";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { sharedDatabase } from "../../tests/support/shared_postgres.ts";
import { serverEnvironment, until } from "../../tests/support/test_server.ts";
import { openServices } from "../services.ts";
import { readSettings } from "../settings.ts";
import { OverTime } from "./faults.ts";
import { JOB_NAMES } from "./job_kinds.ts";
import { takeJobs } from "./take_jobs.ts";

Deno.test("the job queue", async (t) => {
  using dir = tempDir();
  const environment = await serverEnvironment(dir.path, { DATABASE_URL: await sharedDatabase() });
  await using services = await openServices(readSettings(environment));
  const { db, jobs } = services;
  const idle = Object.fromEntries(JOB_NAMES.map((name) => [name, { run: () => Promise.resolve() }]));
  const work = (handlers) => takeJobs(services, { ...idle, ...handlers }, ["worker"]);
  const analyse = (workspaceId, analysisId, urgency = 0) =>
    jobs.send(db, "analysis", { analysisId, workspaceId }, urgency);
  const row = async (name) =>
    (await sql`select * from pgboss.job where name = ${name} order by created_on desc`.execute(db)).rows[0];
  const untilStopped = async (signal) => {
    await once(signal, "abort");
    signal.throwIfAborted();
  };

  await t.step("hands out statim first, then one analysis of each workspace in turn", async () => {
    for (const id of [11, 12, 13, 14, 15, 16]) await analyse(1, id);
    for (const id of [21, 22]) await analyse(2, id);
    await analyse(1, 17, 1);
    await jobs.prioritise(db, "analysis", { analysisId: 15 }, 1);
    for (const urgency of [1, 0]) await jobs.prioritise(db, "analysis", { analysisId: 13 }, urgency);
    await jobs.cancel(db, "analysis", { analysisId: 16 });
    const order = [];
    await using _ = await work({
      analysis: {
        async run({ analysisId }) {
          // A latecomer joins the present round, and gets no credit for those that it has missed.
          if (analysisId === 22) { for (const id of [31, 32, 33]) await analyse(3, id); }
          order.push(analysisId);
        },
      },
    });
    await until(() => order.length === 11);
    assert.deepEqual(order, [15, 17, 11, 21, 12, 22, 13, 31, 14, 32, 33]);
  });

  await t.step("gets back a job from a worker that stops, with as many attempts left as before", async () => {
    await jobs.send(db, "cnv", { projectId: 1 });
    const { retryLimit } = await row("cnv");
    for (const _ of [1, 2]) {
      let running = false;
      await using _ = await work({ cnv: { run: (_, signal) => (running = true) && untilStopped(signal) } });
      await until(() => running);
    }
    assert.equal((await row("cnv")).state, "created");
    await using _ = await work({});
    const done = await until(async () => (await row("cnv")).state === "completed" && row("cnv"));
    assert.equal(done.retryLimit - done.retryCount, retryLimit);
  });

  await t.step("never runs two jobs of one subject at once", async () => {
    const [running, ended, together] = [[], [], []];
    const family = {
      async run({ familyId }) {
        running.push(familyId);
        together.push(running.toSorted().join());
        if (familyId === 1) await until(() => ended.includes(2));
        ended.push(...running.splice(running.indexOf(familyId), 1));
      },
    };
    await using _one = await work({ family });
    await using _other = await work({ family });
    for (const familyId of [1, 1]) await jobs.send(db, "family", { familyId });
    await until(() => running.length > 0);
    await jobs.send(db, "family", { familyId: 2 });
    await until(() => ended.length === 3);
    assert.deepEqual(together, ["1", "1,2", "1"]);
  });

  await t.step("tries again after a pause, and in the end gives the reason", async () => {
    const reasons = [];
    const giveUp = (_, reason) => Promise.resolve(void reasons.push(reason));
    const fail = (error) => ({ run: () => Promise.reject(error), giveUp });
    await using _ = await work({
      identity: fail(new Error("/secret/path: No space left on device")),
      update: fail(new OverTime("Too slow.")),
    });
    await jobs.send(db, "identity", { sampleId: 1 });
    const { id, startAfter, startedOn } = await until(async () =>
      (await row("identity")).state === "retry" && row("identity")
    );
    assert.ok(new Date(startAfter) - new Date(startedOn) >= 3000);
    await jobs.boss.update("identity", undefined, { id, retryLimit: 1, startAfter: new Date() });
    await until(() => reasons.length === 1);
    await jobs.send(db, "update", { sampleId: 1 });
    await until(() => reasons.length === 2);
    assert.deepEqual(reasons, ["It was given up after 2 attempts. The disk is full.", "Too slow."]);
  });
});
