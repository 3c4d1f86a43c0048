import assert from "node:assert/strict";
import { STATUS } from "../../contract/statuses.ts";
import { Random } from "../../genomics/simulate/random.ts";
import { setPedigreeFindings } from "../../server/identity/pedigree_findings.ts";
import { requestIdentity } from "../../server/identity/run_identity_job.ts";

/** One person's genotypes at 80 sites. */
function personCalls(lab, seed) {
  const random = new Random(seed);
  return ["chr1", "chr2", "chr3", "chr4"].flatMap((contig) =>
    Array.from({ length: 20 }, (_, index) => ({
      ...lab.substitution(contig, 5000 + index * 3001),
      ...random.pick([{ genotype: "0/1", vaf: 0.5 }, { genotype: "1/1", vaf: 1 }]),
    }))
  );
}

/** Gives a sample the depths that a man's reads leave, and has it checked again. */
async function giveMaleCoverage({ services: { db, store, jobs }, owner, projectId }, sampleId) {
  const rows = Object.entries({ chr1: 100, chrX: 50 }).flatMap(([contig, meanCoverage]) =>
    Array.from({ length: 12 }, (_, index) => ({ contig, start: 5000 + index * 3000, meanCoverage }))
  );
  const blob = await store.addBytes(new TextEncoder().encode(JSON.stringify(rows)));
  const file = { kind: "target_coverage", collection: "m", name: "coverage.json", ...blob };
  await db.insertInto("files").values({ workspaceId: owner.actor.workspaceId, projectId, sampleId, ...file })
    .execute();
  await db.transaction().execute((trx) => requestIdentity(trx, jobs, sampleId));
}

export async function identitySteps(t, lab) {
  const { owner: { api }, services: { db } } = lab;
  async function quality(sampleId, user = lab.owner) {
    for (;;) {
      const answer = await user.api.call("GET /examination_qc", { sampleId });
      if (!answer.identityPending) return answer;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
  /** The sample has just these warnings, and the status that goes with them. */
  async function expect(sampleId, patterns, passed = false) {
    const { warnings } = await quality(sampleId);
    assert.equal(warnings.length, patterns.length, warnings.join("\n"));
    patterns.forEach((pattern, index) => assert.match(warnings[index], pattern));
    const waiting = patterns.length > 0 ? STATUS.finishedWithWarnings : STATUS.finished;
    assert.equal(
      (await api.call("GET /examination", { sampleId })).sample.status,
      passed ? STATUS.passed : waiting,
    );
  }
  const newPatient = async (user = lab.owner) =>
    (await user.api.call("POST /patient_card", { patientCard: {} })).patientCard.patientId;
  const link = (sampleId, patientId) => api.call("PUT /examination", { sampleId, patientId });
  const add = (name, person, options) =>
    lab.addSample(name, personCalls(lab, person), { pass: false, ...options });
  const [ann, bea] = [await newPatient(), await newPatient()];
  const [first, twin, other] = [await add("A1", 1, { pass: true }), await add("A2", 1), await add("B1", 2)];
  const TWO_PATIENTS = /^Identity check: The genotypes match 1 sample of another patient/;
  const TWO_PERSONS = /^Identity check: The genotypes are of a different person than in 1 other sample/;

  await t.step("too few sites are said, and are no warning", async () => {
    const sampleId = await lab.addSample("Few", personCalls(lab, 1).slice(0, 5), { pass: false });
    await expect(sampleId, []);
    const { identityChecks } = await quality(sampleId);
    assert.deepEqual(identityChecks.map(({ outcome, text }) => [outcome, /^Too few sites/.test(text)]), [
      ["unchecked", true],
      ["unchecked", true],
    ]);
  });

  await t.step("one person under two patients warns on both samples, and before a sign-out", async () => {
    await link(first, ann);
    await expect(twin, []);
    await link(twin, bea);
    await expect(twin, [TWO_PATIENTS]);
    await expect(first, [TWO_PATIENTS], true);
    assert.partialDeepStrictEqual((await quality(twin)).identityChecks, [{
      samples: [{ sampleName: "A1" }],
    }]);
    assert.match((await api.call("POST /sign_out_preview", { sampleId: first })).warnings[0], TWO_PATIENTS);
    await link(twin, ann);
    await expect(twin, []);
    await expect(first, [], true);
  });

  await t.step("two persons under one patient warn, until a re-run agrees or the sample goes", async () => {
    await link(other, ann);
    await expect(twin, [TWO_PERSONS]);
    await lab.rerun(other, personCalls(lab, 1), { pass: false });
    await expect(other, []);
    await expect(twin, []);
    await lab.rerun(other, personCalls(lab, 2), { pass: false });
    await quality(other);
    await expect(twin, [TWO_PERSONS]);
    await api.call("POST /examination_delete", { sampleId: other, withResults: true });
    await expect(twin, []);
  });

  await t.step("the sex is held against the details and the card, whenever either changes", async () => {
    await giveMaleCoverage(lab, twin);
    await expect(twin, []);
    await api.call("PUT /examination", { sampleId: twin, gender: "1" });
    await expect(twin, [/The sex is female in the sample's details, but the data look male/]);
    await api.call("PUT /examination", { sampleId: twin, gender: "2" });
    await expect(twin, []);
    await api.call("POST /patient_card", { patientCard: { patientId: ann, gender: "W" } });
    await expect(twin, [/female in the patient's card/]);
  });

  await t.step("new thresholds and a pedigree's findings leave the other warnings in place", async () => {
    const metrics = JSON.stringify({ summary: {}, warnings: [] });
    const setMetrics = (metrics) =>
      db.updateTable("callSets").set({ metrics }).where("sampleId", "=", twin).execute();
    await setMetrics(metrics);
    await api.call("PUT /workflows", { workflowId: lab.workflowId, workflowName: "Renamed" });
    await setMetrics(null);
    const findings = { warnings: ["Not the father."], notes: ["Too few sites for the mother."] };
    await expect(twin, [/female/]);
    await db.transaction().execute((trx) => setPedigreeFindings(trx, twin, findings));
    await expect(twin, [/female/, /^Identity check: Not the father\.$/]);
  });

  await t.step("another workspace's sample of the same person is never matched", async () => {
    const user = await lab.stranger();
    const sampleId = await add("A3", 1, { user, ...await lab.addProject("Theirs", { user }) });
    await user.api.call("PUT /examination", { sampleId, patientId: await newPatient(user) });
    const { warnings, identityChecks } = await quality(sampleId, user);
    assert.deepEqual([warnings, identityChecks.flatMap(({ samples }) => samples)], [[], []]);
  });

  await t.step("erasing a patient removes the fingerprints, and the warnings that rest on them", async () => {
    await link(first, bea);
    await expect(first, [TWO_PATIENTS], true);
    await api.call("DELETE /patient", { patientId: ann });
    await expect(first, [], true);
    await expect(twin, []);
    assert.deepEqual(
      await db.selectFrom("fingerprints").selectAll().where("sampleId", "in", [twin, other]).execute(),
      [],
    );
  });
}
