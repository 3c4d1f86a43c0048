// Each check takes a lab at rest: its `site`, its `staff`, its `exports`, and the `undisturbed` export of each content.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { STATUS } from "../../contract/statuses.ts";
import { pdfText } from "../support/pdf_text.ts";
import { until } from "../support/test_server.ts";
import { md5 } from "../support/tus_requests.ts";
import { assertSameCalls, cell, rowsOf, variantOf } from "./exports.ts";
import { processesUnder } from "./processes.ts";

/** Killed processes' scratch folders go within a minute. */
const TIDY_SECONDS = 75;

async function assertNoRows(site, query, ...values) {
  const rows = await site.rows(query, ...values);
  assert.ok(rows.length === 0, `${rows.length} rows, such as ${JSON.stringify(rows[0])}, from: ${query}`);
}

/** The rows of two queries are the same, and as often each. */
const assertSameRows = (site, a, b) =>
  assertNoRows(site, `((${a}) except all (${b})) union all ((${b}) except all (${a}))`);

const events = (action, ...ids) =>
  `select ${ids.map((id) => `(ids ->> '${id}')::integer`)} from audit_events where action = '${action}'`;

/** Every acknowledged upload is listed once, and downloads as it was sent. */
export async function assertUploads(api, uploads) {
  for (const { projectId, collection, filename, md5: sent } of uploads) {
    const { files } = await api.call("GET /get_files", { projectId, collection });
    const found = files.filter((file) => file.filename === filename);
    assert.equal(found.length, 1, `${filename} is there ${found.length} times.`);
    const bytes = await (await api.fetch("GET /get_file", { fileId: found[0].fileId })).bytes();
    assert.equal(md5(bytes), sent, `${filename} has changed.`);
  }
}

export const CHECKS = {
  async "uploads are whole, and no offset went back"({ site, staff: { api, ledger } }) {
    assert.deepEqual(ledger.losses, []);
    const uploads = ledger.acknowledged("upload");
    await assertUploads(api, uploads);
    assert.equal(
      (await site.rows("select from files where kind in ('input', 'attachment')")).length,
      uploads.length,
    );
  },

  async "every acknowledged analysis has finished"({ site, staff, exports }) {
    for (const { sampleId } of staff.ledger.acknowledged("start")) {
      const { sampleName, problem } = (await staff.samples()).find((one) => one.sampleId === sampleId);
      assert.ok(exports.has(sampleName), `${sampleName} has no results: ${problem}`);
    }
    const reruns = staff.ledger.acknowledged("reanalyse").flatMap(({ answer }) => answer.restarted);
    const done = await site.rows(
      "select from analyses a join samples s on s.id = sample_id where project_id = $1 and state = 'done'",
      staff.projects.again,
    );
    assert.ok(done.length > reruns.length, `${done.length - 1} of ${reruns.length} re-runs have finished.`);
    await assertNoRows(site, "select id, state from analyses where state <> 'done'");
  },

  "each sample's calls are those of the undisturbed run"({ staff, exports, undisturbed }) {
    assertSameCalls(exports, staff.contentOf, undisturbed);
  },

  async "each run from reads has the same result files, once"({ site }) {
    const lists = await site.rows(`select distinct array_agg(kind order by kind) as kinds from files
      where sample_id in (select sample_id from files where kind = 'alignments') and kind !~ '^cnv' group by sample_id`);
    assert.equal(lists.length, 1, JSON.stringify(lists));
  },

  "in-house counts agree with a recount"({ staff, exports, undisturbed }) {
    const carriers = new Map();
    const keysOf = (row, { projectId }) => [variantOf(row), `${variantOf(row)} in ${projectId}`];
    for (const [name, exported] of exports) {
      for (const row of rowsOf(undisturbed.get(staff.contentOf.get(name)))) {
        for (const key of keysOf(row, exported)) carriers.set(key, (carriers.get(key) ?? 0) + 1);
      }
    }
    for (const [name, exported] of exports) {
      for (const row of rowsOf(exported)) {
        const shown = ["germlineCarriers", "projectCarriers"].map((field) => Number(cell(row, field))).join();
        const counted = keysOf(row, exported).map((key) => carriers.get(key)).join();
        assert.equal(shown, counted, `${name} shows ${shown} carriers of ${variantOf(row)}, not ${counted}.`);
      }
    }
  },

  async "no call or call set is left over, and the lab's index agrees"({ site }) {
    const current = "select call_set_id from samples where call_set_id is not null";
    await assertSameRows(site, current, "select id from call_sets");
    await assertSameRows(site, current, "select distinct call_set_id from calls");
    await assertSameRows(
      site,
      "select variant_id, count(distinct call_set_id) from calls group by 1",
      "select variant_id, sample_count from lab_variants",
    );
  },

  async "QC and classes are as acknowledged"({ site, staff }) {
    const { api, ledger, finding: { sampleId, variantId } } = staff;
    const samples = await staff.samples();
    for (const passed of ledger.acknowledged("pass")) {
      assert.ok(samples.find((one) => one.sampleId === passed.sampleId).status >= STATUS.passed);
    }
    await assertNoRows(site, "select name from samples where status in (10, 11)");
    const { classHistory, classVersion } = await api.call("GET /change_interpretation", {
      sampleId,
      variantId,
      what: "hist",
    });
    assert.equal(classVersion, classHistory.length);
    for (const { classValueA, comment, answer } of ledger.acknowledged("classify")) {
      const change = classHistory.find((one) => one.classVersion === answer.classVersion);
      assert.deepEqual([change?.classA, change?.comment], [classValueA, comment]);
    }
  },

  async "sign-outs and resets are as acknowledged, each with its PDF"({ staff }) {
    const { api, ledger, finding: { sampleId, sampleName } } = staff;
    const { history } = await api.call("GET /sign_out_history", { sampleId });
    const byId = new Map(history.map((one) => [one.signOutId, one]));
    const signed = ledger.acknowledged("sign-out");
    assert.ok(signed.length > 0, "No sign-out was acknowledged.");
    for (const { answer: { signOutId } } of signed) assert.ok(byId.has(signOutId), `${signOutId} is lost.`);
    for (const { signOutId } of ledger.acknowledged("reset")) assert.ok(byId.get(signOutId).resetAt);
    assert.ok(
      history.length <= signed.length + ledger.doubts.filter(({ action }) => action === "sign-out").length,
    );
    const { status } = (await staff.samples()).find((one) => one.sampleId === sampleId);
    assert.equal(status, history[0].resetAt ? STATUS.passed : STATUS.signedOut);
    for (const [at, { signOutId, reportNumber, variantCount }] of history.entries()) {
      assert.deepEqual([reportNumber, variantCount], [history.length - at, 1]);
      const text = await pdfText(await api.fetch("GET /sign_out_report", { signOutId }));
      assert.ok(text.includes(sampleName), `Report ${reportNumber} does not name its sample.`);
    }
  },

  async "every write has one audit event, in a valid chain"({ site, staff: { api, ledger } }) {
    const pairs = [
      [events("file.upload", "fileId"), "select id from files where kind in ('input', 'attachment')"],
      [events("analysis.start", "analysisId"), "select id from analyses"],
      [events("analysis.finish", "analysisId"), "select id from analyses where state = 'done'"],
      [events("variant.classify", "variantId", "version"), "select variant_id, version from class_changes"],
      [events("sample.sign_out", "signOutId"), "select id from sign_outs"],
      [events("sample.reset_sign_out", "signOutId"), "select id from sign_outs where reset_at is not null"],
      ["select id from audit_events", "select event_id from audit_links"],
    ];
    for (const [logged, done] of pairs) await assertSameRows(site, logged, done);
    const passes = ledger.acknowledged("pass").map(({ sampleId }) => sampleId);
    await assertNoRows(
      site,
      `select unnest($1::integer[]) except all ${events("sample.pass_qc", "sampleId")}`,
      passes,
    );
    assert.equal((await api.call("GET /admin/audit_check", {})).problem, null);
  },

  async "no job is stuck or given up"({ site }) {
    await assertNoRows(
      site,
      "select name, state, output from pgboss.job where state not in ('completed', 'cancelled')",
    );
    await assertNoRows(
      site,
      "select sample_id, problem from fingerprints where due_call_set_id > 0 or problem <> ''",
    );
  },

  "every failed request named its outage, and no process ended by itself"({ site, staff }) {
    assert.deepEqual([...new Set(staff.ledger.surprises)], []);
    for (const { name, child, output, wasKilled } of site.history) {
      const runs = child.exitCode === null && child.signalCode === null;
      assert.ok(wasKilled || runs, `A ${name} ended: ${output.slice(-2000)}`);
    }
  },

  async "no orphan process or scratch folder is left"({ site: { dataDir, running } }) {
    const ours = Object.values(running).map(({ child }) => child.pid);
    const leftovers = () => [
      ...processesUnder(dataDir).filter(({ pid, parent }) => !ours.includes(pid) && !ours.includes(parent)),
      ...readdirSync(`${dataDir}/scratch`),
    ];
    await until(() => leftovers().length === 0, TIDY_SECONDS).catch(() => assert.deepEqual(leftovers(), []));
  },

  async "readout doctor finds no problem"({ site }) {
    await site.command("doctor", "--checksums");
  },
};
