import assert from "node:assert/strict";
import { sql } from "kysely";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { STATUS } from "../contract/statuses.ts";
import { openDatabase } from "../server/db/database.ts";
import { readSettings } from "../server/settings.ts";
import { startPostgres } from "./support/postgres.ts";
import { processLab } from "./support/process_lab.ts";
import { runCli } from "./support/run_cli.ts";
import { processesIn } from "./support/serve_process.ts";
import { until } from "./support/test_server.ts";

const VCF_CALLS = 20_000;

async function openLab(database = {}) {
  const lab = await processLab(database);
  lab.server = await lab.serve();
  await lab.open(lab.server.url);
  return lab;
}

async function killAmongTools(lab, { frozenTask = false } = {}) {
  // It ignores its closed pipes, as a tool deep in a computation does.
  lab.beforeFastp("sleep 600");
  const upload = lab.upload(...lab.reads);
  await until(() => processesIn(lab.dir).includes("sleep") && processesIn(lab.dir).includes("bwa"));
  if (frozenTask) {
    // As when it is deep in a computation, and cannot notice that its server has gone.
    const tasks = execFileSync("ps", ["-o", "pid=,args=", "--ppid", `${lab.server.child.pid}`], {
      encoding: "utf8",
    });
    for (const [, pid] of tasks.matchAll(/(\d+) .*task_process/g)) Deno.kill(Number(pid), "SIGSTOP");
  }
  await lab.server.kill("SIGKILL");
  await until(() => processesIn(lab.dir).length === 0, 30);
  await upload.says(/does not answer/);
  assert.notDeepEqual(readdirSync(`${lab.dir}/scratch`), []);

  lab.beforeFastp(":");
  lab.server = await lab.serve();
  assert.equal(await upload.exited, 0, upload.output);
}

/** Stops the server, then looks at everything that it left. */
async function assertEachCallOnce(lab) {
  const samples = await lab.samples();
  assert.equal(await lab.server.kill("SIGTERM"), 0, lab.server.output);
  assert.deepEqual([processesIn(lab.dir), readdirSync(`${lab.dir}/scratch`)], [[], []]);
  await lab.assertEachCallOnce(samples);
}

Deno.test("readout serve, on the embedded database", async (t) => {
  await using lab = await openLab();

  await t.step("refuses a second process on its data folder", async () => {
    const { code, stderr } = await runCli(["serve"], { ...lab.environment, PORT: "0" });
    assert.equal(code, 1);
    assert.match(stderr, /is in use by another Readout/);
  });

  await t.step("gives a failed step's reason and log", async () => {
    lab.beforeFastp("echo 'ERROR: sequence and quality differ' >&2; exit 3");
    const upload = lab.upload(...lab.reads);
    assert.equal(await upload.exited, 1, upload.output);
    const [{ sampleId, status, problem, hasLog }] = await lab.samples();
    assert.deepEqual([status, hasLog], [STATUS.wrong, true]);
    assert.match(problem, /fastp stopped with exit code 3: ERROR: sequence and quality differ/);
    await upload.says(/sequence and quality differ/);
    const log = await (await lab.owner.api.fetch("GET /examination_log", { sampleId })).text();
    assert.match(log, /fastp: ERROR: sequence and quality/);
  });

  await t.step("runs it again, and finishes though it is killed among its tools", () => killAmongTools(lab));

  await t.step("has doubled no call, and left no tool or scratch file", () => assertEachCallOnce(lab));
});

Deno.test("readout serve, on a PostgreSQL server", async (t) => {
  await using postgres = await startPostgres();
  await using lab = await openLab({ DATABASE_URL: postgres.url });

  await t.step(
    "finishes an analysis though it is killed among its tools",
    () => killAmongTools(lab, { frozenTask: true }),
  );

  await t.step("finishes an analysis though it is killed with half of the calls loaded", async () => {
    await using database = await openDatabase(readSettings(lab.environment));
    const countCalls = async () => (await sql`select count(*) from calls`.execute(database.db)).rows[0].count;
    const before = await countCalls();
    const upload = lab.upload(lab.write("calls.vcf", lab.inputs.vcf(VCF_CALLS)));
    await until(async () => await countCalls() > before);
    await lab.server.kill("SIGKILL");
    assert.ok(await countCalls() < before + VCF_CALLS);
    lab.server = await lab.serve();
    assert.equal(await upload.exited, 0, upload.output);
    assert.equal((await lab.samples())[1].variantCount, VCF_CALLS);
  });

  await t.step("has doubled no call, and left no tool or scratch file", () => assertEachCallOnce(lab));
});
