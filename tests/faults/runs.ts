import assert from "node:assert/strict";
import { until } from "../support/test_server.ts";
import { assertRestores, backUp } from "./backups.ts";
import { CHECKS } from "./checks.ts";
import { assertDamageIsFound } from "./damage.ts";
import { exportAll } from "./exports.ts";
import { Installation } from "./installation.ts";
import { makeKills } from "./kills.ts";
import { makeOutage, OUTAGES } from "./outages.ts";
import { Phases } from "./phases.ts";
import { Staff } from "./staff.ts";

async function openLab({ stack, folder, inputs, random }, name, options) {
  const site = await Installation.create(stack, `${folder}/${name}`, options);
  stack.defer(() => {
    for (const [at, one] of site.history.entries()) {
      Deno.writeTextFileSync(`${folder}/logs/${name}-${at}-${one.name}.log`, one.output);
    }
  });
  await site.open(inputs);
  const staff = new Staff(site, inputs, random.fork(name));
  await staff.prepare();
  return { site, staff };
}

/** Waits for all work to end. Only the pauses between a job's attempts are cut short: they add up to minutes. */
async function comeToRest({ site, staff }) {
  const hurry = () => site.rows("update pgboss.job set start_after = now() where state = 'retry'");
  await staff.settle(hurry);
  const unfinished = () => site.rows("select from pgboss.job where state < 'completed'");
  await until(async () => await hurry() && (await unfinished()).length === 0, 300);
}

/** The same inputs with no fault. Gives the export of each content. */
export async function undisturbedRun(suite) {
  const { inputs, report } = suite;
  await using stack = new AsyncDisposableStack();
  suite.stack.defer(() => stack.disposeAsync());
  const lab = await openLab({ ...suite, stack }, "undisturbed");
  const { staff } = lab;
  await staff.start(await staff.addSample("reads", "reads"));
  for (const content of inputs.vcfs.slice(2)) await staff.start(await staff.addSample("calls", content));
  await staff.classify(suite.random);
  await staff.signOut();
  await staff.signOut();
  await comeToRest(lab);
  const exports = await exportAll(staff.api, staff.projects);
  const undisturbed = new Map([...exports].map(([name, one]) => [staff.contentOf.get(name), one]));
  await report.check("undisturbed", "passes every check", async () => {
    for (const check of Object.values(CHECKS)) await check({ ...lab, exports, undisturbed });
  });
  await report.check(
    "undisturbed",
    "fails them when damaged",
    () => assertDamageIsFound({ ...lab, undisturbed }),
  );
  return undisturbed;
}

/** A lab at work on one kind of store, through its share of the kills and that store's outages. */
export async function faultyRun(suite, store, kills, undisturbed) {
  const { report } = suite;
  const check = (name, test) => report.check(store, name, test);
  const lab = await openLab(suite, store, { s3: store === "s3", smallDisks: store === "folder" });
  const { site, staff } = lab;
  const phases = new Phases(site, staff);
  const failure = (error) => ({ error });
  const working = staff.work().catch(failure);

  let early;
  await check(`${kills.length} kills land in their phases`, async () => {
    let made = 0;
    for await (const kill of makeKills(site, phases, kills)) {
      report.count(kill);
      report.say(store, `killed ${kill.victim} during ${kill.phase}`);
      if (++made > kills.length / 2) early ??= backUp(lab, "early").catch(failure);
    }
  });
  for (const outage of OUTAGES[store]) {
    const met = await check(
      `${outage.phase} meets the ${outage.victim}`,
      () => makeOutage(site, staff, phases, outage),
    );
    if (met) report.count(outage);
  }
  staff.stop();
  await check("all work ends", async () => {
    assert.ifError((await working)?.error);
    await early;
    await comeToRest(lab);
  });

  Object.assign(lab, { undisturbed, exports: await exportAll(staff.api, staff.projects) });
  const { writes, offsets, doubts } = staff.ledger;
  const [{ analyses, attempts }] = await site.rows(
    "select count(*) as analyses, sum(attempt) as attempts from analyses",
  );
  report.say(
    store,
    `${writes.length} writes and ${offsets} offsets acknowledged, ${doubts.length} requests failed, ` +
      `${analyses} analyses in ${attempts} attempts`,
  );
  for (const [name, test] of Object.entries(CHECKS)) await check(name, () => test(lab));
  if (early) {
    await check("a backup from amid the kills restores what was acknowledged before it", async () => {
      assert.ifError((await early).error);
      await assertRestores(lab, await early);
    });
  }
  await check("a last backup restores the same exports, reports and audit chain", async () => {
    const restored = await assertRestores(lab, await backUp(lab, "last"));
    assert.deepEqual([...restored.keys()], [...lab.exports.keys()]);
    for (const [name, { text }] of restored) {
      assert.ok(text === lab.exports.get(name).text, `${name} differs.`);
    }
  });
}
