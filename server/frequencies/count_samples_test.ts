import assert from "node:assert/strict";
import { sql } from "kysely";
import { startReviewLab } from "../../tests/support/review_fixture.ts";
import { openScope } from "../variants/grid_scope.ts";
import { scanSource } from "../variants/scan_calls.ts";
import { recountSample, uncountSample } from "./count_samples.ts";
import { frequencyAtMost, frequencySql } from "./in_house.ts";

Deno.test("in-house frequencies", async (t) => {
  await using lab = await startReviewLab();
  const { api } = lab.owner;
  const { db } = lab.services;
  // With their padding, the narrow targets are 991 to 1110, and the wide ones 901 to 3100.
  const narrow = await lab.addProject("Narrow", { bed: "1\t1000\t1100\n", padding: 10 });
  const wide = await lab.addProject("Wide", { bed: "chr1\t1000\t2000\nchr1\t1500\t3000\n", padding: 100 });
  const calls = [990, 991, 1110, 1111, 5000].map((position) => lab.substitution("chr1", position));
  const sampleId = await lab.addSample("N1", calls, { ...narrow, pass: false });
  const counts = async (cohort) =>
    (await lab.rows({ sampleId })).map((row) => `${row[`${cohort}Carriers`]}/${row[`${cohort}Total`]}`).join(
      " ",
    );

  await t.step("a sample counts from passing QC on, and only on its padded targets", async () => {
    assert.equal(await counts("germline"), "0/0 0/0 0/0 0/0 0/0");
    await api.call("POST /examination_validate", { sampleId, act: "AP" });
    assert.equal(await counts("germline"), "0/0 1/1 1/1 0/0 0/0");
  });

  const other = await lab.addSample("W1", calls.slice(0, 2), wide);

  await t.step("project, germline and somatic are apart", async () => {
    assert.equal(await counts("germline"), "1/1 2/2 1/2 0/1 0/0");
    assert.equal(await counts("project"), "0/0 1/1 1/1 0/0 0/0");
    assert.equal(await counts("somatic"), "0/0 0/0 0/0 0/0 0/0");
  });

  await t.step("a threshold keeps a site that nobody was tested at", async () => {
    const rows = await lab.rows({ sampleId, filter: { labFrequencyOn: true, labFrequencyMax: 0.5 } });
    assert.deepEqual(rows.map((row) => row.germlineFrequency), [0.5, 0, null]);
  });

  await t.step("a large sample's joins give what a small one's look-ups give", async () => {
    const small = await openScope(db, lab.owner.actor, { sampleId });
    for (const calls of [small.calls, 1e6]) {
      const { tables, scope: { inHouse } } = scanSource({ ...small, calls });
      const read = async (value) =>
        (await sql`select ${value} as value from ${tables} where ${small.inSamples} order by locus`.execute(
          db,
        ))
          .rows.map(({ value }) => value);
      const expected = { germline: [1, 1, 0.5, 0, null], project: [null, 1, 1, null, null] };
      for (const [name, frequencies] of Object.entries(expected)) {
        assert.deepEqual(await read(frequencySql(inHouse[name])), frequencies);
        for (const limit of [0, 0.49, 0.5, 0.99, 1]) {
          const kept = frequencies.map((frequency) => frequency === null || frequency <= limit);
          assert.deepEqual(await read(frequencyAtMost(inHouse[name], limit)), kept);
        }
      }
    }
  });

  await t.step("the list names the samples that were counted", async () => {
    const [outside, shared] = await lab.rows({ sampleId });
    const names = async ({ variantId }, which, whichid) =>
      (await api.call("GET /varsfreq", { variantId, which, whichid })).freqRows.map((row) => row.sampleName);
    assert.deepEqual(await names(outside, "subj", 2), ["W1"]);
    assert.deepEqual(await names(shared, "subj", 2), ["W1", "N1"]);
    assert.deepEqual(await names(shared, "proj", narrow.projectId), ["N1"]);
  });

  await t.step("counting or uncounting twice changes nothing", async () => {
    for (const step of [recountSample, uncountSample, uncountSample, recountSample, recountSample]) {
      await db.transaction().execute((trx) => step(trx, other));
    }
    assert.equal(await counts("germline"), "1/1 2/2 1/2 0/1 0/0");
  });

  await t.step("a re-run takes the old calls out until QC is passed again", async () => {
    await lab.rerun(other, calls.slice(2), { pass: false });
    assert.equal(await counts("germline"), "0/0 1/1 1/1 0/0 0/0");
    await api.call("POST /examination_validate", { sampleId: other, act: "AP" });
    assert.equal(await counts("germline"), "0/1 1/2 2/2 1/1 0/0");
  });

  await t.step("two samples of one patient count once", async () => {
    const { patientCard: { patientId } } = await api.call("POST /patient_card", {
      patientCard: { surname: "Test", name: "One", gender: "W" },
    });
    const link = (id, to) =>
      db.transaction().execute(async (trx) => {
        await trx.updateTable("samples").set({ patientId: to }).where("id", "=", id).execute();
        await recountSample(trx, id);
      });
    for (const id of [sampleId, other]) await link(id, patientId);
    assert.equal(await counts("germline"), "0/1 1/1 1/1 1/1 0/0");
    await link(other, null);
    assert.equal(await counts("germline"), "0/1 1/2 2/2 1/1 0/0");
  });
});
