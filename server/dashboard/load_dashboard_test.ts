import assert from "node:assert/strict";
import { sql } from "kysely";
import { ROLE } from "../../contract/roles.ts";
import { startReviewLab } from "../../tests/support/review_fixture.ts";

Deno.test("the dashboard", async (t) => {
  await using lab = await startReviewLab();
  const { api } = lab.owner;
  const figures = (user = lab.owner) => user.api.call("GET /dashboard", {});
  const listed = async (path, user = lab.owner) =>
    [...new Set((await (await user.raw("GET", path)).text()).match(/\b(QC|OPEN|DONE|HALF)-1\b/g))].sort();

  await t.step("has no chart before the first sample", async () => {
    const { examinationsMonth, globalProjects, globalWorkflows } = await figures();
    assert.deepEqual([examinationsMonth, globalProjects.total, globalWorkflows.total], [[], 0, 1]);
  });

  const waiting = await lab.addSample("QC-1", lab.demoCalls(0), { pass: false });
  const open = await lab.addSample("OPEN-1", lab.demoCalls(1));
  const done = await lab.addSample("DONE-1", lab.demoCalls(2));
  await lab.owner.upload(lab.projectId, "HALF-1_R1.fastq", "@r\nACGT\n+\nIIII\n");
  for (const sampleId of [waiting, open, done]) {
    await api.call("PATCH /examination", { sampleId, statim: true });
  }
  await api.call("PATCH /sign_out_vars", { sampleId: done });
  await lab.services.db.updateTable("samples").set({ createdAt: sql`now() - interval '2 months'` })
    .where("id", "=", waiting).execute();

  await t.step("counts samples by where they stand, and by month", async () => {
    const { examinationsMonth, newPathogenic: _, ...counts } = await figures();
    assert.deepEqual(counts, {
      globalProjects: { total: 1 },
      globalExaminations: { total: 3 },
      globalWorkflows: { total: 1 },
      openCases: { awaitingQc: 1, inReview: 1 },
      statim: { total: 2, overdue: 1 },
      analyses: { notStarted: 0, running: 0, stopped: 1 },
    });
    assert.deepEqual(examinationsMonth.map(({ total }) => total), [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2]);
  });

  await t.step("each figure's list holds the samples that it counts", async () => {
    assert.deepEqual(await listed("/worklist/open"), ["OPEN-1", "QC-1"]);
    assert.deepEqual(await listed("/worklist/unfinished"), ["HALF-1"]);
    assert.deepEqual(await listed("/worklist/finished?page=9"), ["DONE-1", "OPEN-1", "QC-1"]);
    assert.match(
      await (await lab.owner.raw("GET", "/patients/statim")).text(),
      /QC-1[^]*h overdue[^]*OPEN-1[^]*47 h left/,
    );
  });

  await t.step("the lists name a sample's patient, but not to a guest", async () => {
    const { patientCard } = await api.call("POST /patient_card", { patientCard: { surname: "Urgent" } });
    await api.call("PUT /examination", { sampleId: open, patientId: patientCard.patientId });
    const statim = async (user) => await (await user.raw("GET", "/patients/statim")).text();
    assert.match(await statim(lab.owner), /OPEN-1[^]*Urgent/);
    const asGuest = await statim(await lab.member(ROLE.guest));
    assert.match(asGuest, /OPEN-1/);
    assert.doesNotMatch(asGuest, /Urgent|\?patient=/);
  });

  const [frameshift] = await lab.rows({ sampleId: open });

  await t.step("a pathogenic variant is new until the lab classes it", async () => {
    assert.equal((await figures()).newPathogenic, 2);
    await api.call("POST /change_interpretation", {
      sampleId: open,
      variantId: frameshift.variantId,
      classValueA: 5,
    });
    assert.equal((await figures()).newPathogenic, 1);
    assert.deepEqual(await listed("/worklist/pathogenic"), ["QC-1"]);
    assert.equal((await figures(await lab.member(ROLE.guest))).newPathogenic, null);
  });

  await t.step("another workspace sees none of it", async () => {
    const stranger = await lab.stranger();
    const { globalExaminations, newPathogenic, examinationsMonth } = await figures(stranger);
    assert.deepEqual([globalExaminations.total, newPathogenic, examinationsMonth], [0, 0, []]);
    for (const path of ["/worklist/open", "/worklist/pathogenic", "/patients/statim"]) {
      assert.deepEqual(await listed(path, stranger), [], path);
    }
  });
});
