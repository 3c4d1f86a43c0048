import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import excel from "exceljs";
import { sql } from "kysely";
import { LISTS } from "../../contract/lists.ts";
import { startReviewLab, vcfText } from "../../tests/support/review_fixture.ts";

Deno.test("importing lists", async (t) => {
  await using lab = await startReviewLab();
  const { owner: { api }, projectId, services: { db } } = lab;
  const send = (call) => (kind, file, more) =>
    api.call(call, { kind, projectId, filename: "list", content: Buffer.from(file).toBase64(), ...more });
  const [preview, save] = [send("POST /list_preview"), send("POST /list_import")];
  const card = async (patientId) => (await api.call("GET /patient_card", { patientId })).patientCard;
  const patients = async () => (await api.call("GET /patients", {})).total;
  const errors = ({ rows }) =>
    rows.flatMap(({ line, errors }) => errors.map((error) => `${line} ${error}`)).join("\n");
  const signed = await lab.addSample("signed", []);
  await api.call("PATCH /sign_out_vars", { sampleId: signed });
  for (const name of ["007", "dad", "mum"]) await lab.owner.upload(projectId, `${name}.vcf`, vcfText([]));
  async function details(name) {
    const { sampleId } = (await lab.owner.settled(projectId)).find(({ sampleName }) => sampleName === name);
    return (await api.call("GET /examination", { sampleId })).sample;
  }

  await t.step("a filled-in workbook template imports", async () => {
    const template = await api.fetch("GET /list_template", { kind: "patients", format: "xlsx" });
    const book = await new excel.Workbook().xlsx.load(await template.arrayBuffer());
    const jana = {
      surname: "Nová",
      name: "Jana",
      pid: "0051011234",
      birthDate: new Date("2000-01-01"),
      gender: "F",
      city: "Brno",
      countryId: "Česko",
      weight: 65.5,
    };
    jana.hpo = (await api.call("GET /terms", { ontology: "hpo", search: "focal seizure" })).terms[0].code;
    book.worksheets[0].addRow(LISTS.patients.columns.map(({ field }) => jana[field]));
    const { message, warnings } = await save("patients", await book.xlsx.writeBuffer());
    assert.deepEqual([message, warnings], ["list was imported. 1 patient: 1 added.", []]);
    assert.partialDeepStrictEqual(await card(1), {
      pid: "0051011234",
      birthDate: "2000-01-01",
      country: "Czechia",
      hpo: [{ hpoTermName: "Focal seizure" }],
      weight: 65.5,
      affected: null,
    });
  });

  await t.step("every faulty row and open question is told, and nothing is saved", async () => {
    const list =
      "Surname;Birth date;HPO;Country\nGood;03/04/2019\nB;2999-01-01\nC;;HP:0000999;Mordor\nB;2999-01-01";
    await assert.rejects(save("patients", list), {
      status: 400,
      message:
        /line 3: .*future.*line 4: .*HP:0000999.*line 4: Country.*line 5: .*line 3 already.*date_order/s,
    });
    assert.equal(await patients(), 1);
  });

  await t.step(
    "a filled-in value gives way only when the user says so, and as the preview showed it",
    async () => {
      const list = "Birth No.;City;Phone;Weight\n005101/1234;Praha;123;";
      const shown = await preview("patients", list);
      assert.equal(shown.ready, false);
      assert.deepEqual(shown.rows[0].changes, [
        { heading: "City", before: "Brno", after: "Praha" },
        { heading: "Phone", before: null, after: "123" },
      ]);
      const { fingerprint } = await save("patients", list, { existing: "keep" });
      assert.partialDeepStrictEqual(await card(1), { city: "Brno", phone: "123", weight: 65.5 });
      await assert.rejects(save("patients", list, { existing: "keep", fingerprint }), { status: 409 });
      await save("patients", list, { existing: "replace" });
      assert.partialDeepStrictEqual(await card(1), { city: "Praha", version: 3 });
    },
  );

  await t.step(
    "the project's template takes details and links, but not for a signed-out sample",
    async () => {
      const template =
        await (await api.fetch("GET /list_template", { kind: "details", format: "csv", projectId })).text();
      const list = template.replace("mum,,,,,", "mum,Jana Nová,1. 1. 2000,žena,,005101/1234")
        .replace("007,,,", "007,Petr Nový,2020-02-02,M");
      assert.match(
        errors(await preview("details", `${list.replace("signed,", "signed,X")}7,Y\ndad,Z`)),
        /^5 The sample is signed out.*\n6 .*no sample "7". Did you mean "007"\?\n7 .*line 3 already/,
      );
      assert.match(
        errors(await preview("details", list.replace("1. 1. 2000", "2. 2. 1999"))),
        /differ in: Birth/,
      );
      assert.equal((await save("details", list)).summary, "4 samples: 2 changed, 2 unchanged.");
      assert.partialDeepStrictEqual(await details("mum"), {
        birthDate: "2000-01-01",
        gender: "1",
        patientId: 1,
      });
    },
  );

  const TRIO = "F 007 dad mum 1 2\nF dad 0 0 1 0\nF mum 0 0 2 1\n";
  await t.step("a pedigree is checked against the cards and the samples", async () => {
    assert.match(
      errors(await preview("pedigree", "F mum 0 007 2 1\nF 007 0 0 2 1\nF signed 0 0 0 0\nF aunt 0 0 2 1")),
      /^1 .*being born earlier.*\n2 .*swapped samples.*\n3 .*signed out.*\n4 .*no sample "aunt"/,
    );
  });

  await t.step("a failure in the last write leaves nothing of a pedigree", async () => {
    await sql`alter table patients add constraint failing check (mother_id is null)`.execute(db);
    await assert.rejects(save("pedigree", TRIO), { status: 500 });
    await sql`alter table patients drop constraint failing`.execute(db);
    assert.deepEqual([await patients(), (await details("007")).patientId, (await card(1)).affected], [
      1,
      null,
      null,
    ]);
  });

  await t.step("a pedigree makes or reuses cards and links them, once", async () => {
    assert.equal((await save("pedigree", TRIO)).summary, "3 patients: 2 added, 1 changed.");
    const [{ patientId }, dad] = [await details("007"), await details("dad")];
    assert.partialDeepStrictEqual((await api.call("GET /patient_family", { patientId })).family, [
      { patientId: 1, affected: false },
      { patientId, surname: "Petr Nový", gender: "M", affected: true, motherId: 1, fatherId: dad.patientId },
      { surname: "dad", gender: "M", affected: null },
    ]);
    const { records } = await api.call("GET /examination_records", { sampleId: dad.sampleId });
    assert.equal(records[0].text, `Sample linked to patient ${dad.patientId}`);

    const { patientCard: other } = await api.call("POST /patient_card", {
      patientCard: { surname: "Other" },
    });
    await api.call("DELETE /patient_relation", { patientId, relation: "father" });
    await api.call("POST /patient_relation", { patientId, relation: "father", relativeId: other.patientId });
    const { summary, rows } = await save("pedigree", TRIO, { existing: "replace" });
    assert.equal(summary, "3 patients: 1 changed, 2 unchanged.");
    assert.deepEqual(rows[0].changes, [{
      heading: "Father",
      before: `patient ${other.patientId} (Other)`,
      after: "dad",
    }]);
    assert.equal((await api.call("GET /patient_family", { patientId: dad.patientId })).family.length, 3);
  });

  await t.step(
    "a panel lists back dates and unknown symbols, and its name makes the next version",
    async () => {
      await assert.rejects(
        save("panel", "mock1\n1-Mar\nNOPE"),
        /line 2: 1-Mar is a date.*line 3: NOPE is not a gene/s,
      );
      await save("panel", "Gene\nmock1\nNOPE", { name: "Heart", keepUnknown: true });
      const { summary } = await save("panel", "MOCK1\nMOCK2", { name: "heart", existing: "replace" });
      assert.equal(summary, "3 genes: 1 added, 1 removed, 1 unchanged.");
      const { panels } = await api.call("GET /pseudopanels", {});
      assert.partialDeepStrictEqual(panels, [{ name: "Heart", version: 2, genes: ["MOCK1", "MOCK2"] }]);
    },
  );

  await t.step("another workspace has neither the project nor the patients", async () => {
    const stranger = (await lab.stranger()).api;
    const list = { filename: "list", content: btoa("Birth No.\n0051011234"), projectId };
    await assert.rejects(stranger.call("POST /list_preview", { ...list, kind: "details" }), { status: 404 });
    await assert.rejects(
      stranger.fetch("GET /list_template", { kind: "details", format: "csv", projectId }),
      { status: 404 },
    );
    assert.equal(
      (await stranger.call("POST /list_preview", { ...list, kind: "patients" })).rows[0].action,
      "add",
    );
  });
});
