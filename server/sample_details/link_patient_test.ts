import assert from "node:assert/strict";
import { ROLE } from "../../contract/roles.ts";
import { startReviewLab, vcfText } from "../../tests/support/review_fixture.ts";
import { startAnalysis } from "../analyses/start_analysis.ts";
import { markSample } from "./mark_sample.ts";

Deno.test("a sample's patient, marks, terms and records", async (t) => {
  await using lab = await startReviewLab();
  const { owner, projectId, services: { db } } = lab;
  const { api } = owner;
  const [{ contig, start }] = lab.panel.regions;
  const call = lab.substitution(contig, start + 10);
  const [sampleId, second] = [await lab.addSample("S1", [call]), await lab.addSample("S2", [call])];
  await lab.addSample("S3", []);
  const { patientId } =
    (await api.call("POST /patient_card", { patientCard: { surname: "Twice" } })).patientCard;
  const link = (sampleId, patientId) => api.call("PUT /examination", { sampleId, patientId });
  const stranger = (await lab.stranger()).api;

  await t.step("a patient with two samples counts once in the in-house frequencies", async () => {
    const counts = async () =>
      (await lab.rows({ sampleId })).map((row) => `${row.germlineCarriers}/${row.germlineTotal}`);
    assert.deepEqual(await counts(), ["2/3"]);
    for (const id of [sampleId, second]) await link(id, patientId);
    assert.deepEqual(await counts(), ["1/2"]);
    assert.equal((await api.call("GET /patients", {})).patients[0].status, 3);
    await link(second, null);
    assert.deepEqual(await counts(), ["2/3"]);
  });

  await t.step(
    "a link never crosses workspaces, and an external examination names only its patient's samples",
    async () => {
      const { patientCard } = await stranger.call("POST /patient_card", { patientCard: {} });
      await assert.rejects(link(second, patientCard.patientId), { status: 404 });
      await assert.rejects(
        api.call("POST /examination_ext_detail", { data: { patientId, sampleId: second } }),
        /not linked/,
      );
    },
  );

  await t.step("a bare PATCH marks the sample ready for report", async () => {
    const answer = await (await owner.raw("PATCH", "/ra/examination", { id_examination: sampleId })).json();
    assert.partialDeepStrictEqual(answer, {
      message: "Sample is ready for create report.",
      examination: { report: true, statim: false, id_patient: patientId },
    });
  });

  await t.step("marks need an analyst, records a viewer, and both the sample's workspace", async () => {
    const [guest, viewer] = [await lab.member(ROLE.guest), await lab.member(ROLE.viewer)];
    await assert.rejects(viewer.api.call("PATCH /examination", { sampleId }), { status: 403 });
    await assert.rejects(guest.api.call("GET /examination_records", { sampleId }), { status: 403 });
    for (const call of ["PATCH /examination", "GET /examination_records", "GET /terms"]) {
      await assert.rejects(stranger.call(call, { sampleId, ontology: "hpo" }), { status: 404 });
    }
  });

  await t.step("the records tell the sample's own history in words", async () => {
    const { records } = await api.call("GET /examination_records", { sampleId });
    assert.deepEqual(records.toReversed().map(({ text, userName }) => [text, userName !== null]), [
      ["File uploaded", true],
      ["Analysis started", true],
      ["Analysis finished", false],
      ["QC passed", true],
      [`Sample linked to patient ${patientId}`, true],
      ["Sample details saved", true],
      ["Sample marked ready for report", true],
    ]);
  });

  await t.step("statim samples are analysed first, also when marked while they wait", async () => {
    const names = ["Routine", "Marked-late", "Marked-early"];
    for (const name of names) await owner.upload(projectId, `${name}.vcf`, vcfText([call]));
    const ids = (await owner.settled(projectId)).slice(-3).map(({ sampleId }) => sampleId);
    await api.call("PATCH /examination", { sampleId: ids[2], statim: true });
    // One transaction, so that the worker sees all three jobs at once.
    await db.transaction().execute(async (trx) => {
      const services = { ...lab.services, db: { transaction: () => ({ execute: (work) => work(trx) }) } };
      for (const id of ids) await startAnalysis(services, owner.actor, id);
      await markSample(services, owner.actor, { sampleId: ids[1], statim: true });
    });
    const ended = (await owner.settled(projectId)).slice(-3).sort((a, b) =>
      a.finished.localeCompare(b.finished)
    );
    assert.deepEqual(ended.map(({ statim }) => statim), [true, true, false]);
  });

  await t.step(
    "a picker searches from three characters, chosen terms first, or says that it is not installed",
    async () => {
      const search = (query, caller = api) => caller.call("GET /terms", { ontology: "hpo", ...query });
      assert.deepEqual(await search({ search: "se" }), { installed: true, terms: [], total: 0 });
      const { terms, total } = await search({ search: "SEIZ", sampleId });
      assert.deepEqual([terms[0].name, total], ["Seizure", 3]);
      assert.deepEqual((await search({ search: "seiz", first: [terms[2].code], pageSize: 2 })).terms, [
        terms[2],
        terms[0],
      ]);
      assert.match(
        (await search({ ontology: "icd11", search: "sham ataxia" })).terms[0].name,
        /^Sham ataxia/,
      );
      assert.equal((await search({ search: "seiz" }, stranger)).installed, false);

      const { patientCard } = await api.call("POST /patient_card", {
        patientCard: { patientId, hpo: [terms[0].code] },
      });
      assert.equal(patientCard.hpo[0].hpoTermName, "Seizure");
      await assert.rejects(
        api.call("POST /patient_card", { patientCard: { patientId, hpo: ["HP:0000999"] } }),
        /HP:0000999/,
      );
    },
  );
});
