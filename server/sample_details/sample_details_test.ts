import assert from "node:assert/strict";
import { ROLE } from "../../contract/roles.ts";
import { DETAIL_FIELDS } from "../../contract/sample_details.ts";
import { demoSamples } from "../../genomics/simulate/demo_run.ts";
import { startReviewLab, vcfText } from "../../tests/support/review_fixture.ts";
import { eraseSampleDetails } from "./erase_sample_details.ts";

const FORM = {
  int_sample_id: "007",
  personal_id: "0079534/1234",
  sample_type: "Blood",
  sample_taken: "2025-01-06",
  sample_received: "2025-01-07",
  indication: "Ataxia",
  description: "Second tube",
  indication_for_testing: "Onset at 41",
  result_interpretation: "Line one\n\nLine two ≥",
  exam_note: "Urgent",
  icd_note: "Suspected",
  hpo_note: "Mild",
  sample_name_and_last_name: "Růžena Křížová",
  birth_date: "1979-03-04",
  gender: "1",
  referring_hospital: "City hospital",
  referred_by: "MUDr. Šťastný",
};

Deno.test("sample details", async (t) => {
  await using lab = await startReviewLab();
  const { owner, services: { db } } = lab;
  for (const name of ["S1", "S2"]) await owner.upload(lab.projectId, `${name}.vcf`, vcfText([]));
  const [{ sampleId }] = await owner.settled(lab.projectId);
  const read = async (user = owner) => (await user.api.call("GET /examination", { sampleId })).sample;
  const save = async (fields, user = owner) =>
    (await user.api.call("PUT /examination", { sampleId, ...fields })).sample;

  await t.step(
    "every field of the form is kept under its wire name, and a read can be sent back",
    async () => {
      await (await owner.raw("PUT", "/ra/examination", { id_examination: sampleId, ...FORM })).json();
      const { examination } = await (await owner.raw("GET", `/ra/examination?id_examination=${sampleId}`))
        .json();
      assert.partialDeepStrictEqual(examination, { ...FORM, sample_id: "S1", version: 1 });
      const again = await (await owner.raw("PUT", "/ra/examination", examination)).json();
      assert.deepEqual(again.examination, { ...examination, version: 2 });
      assert.equal(again.message, "Sample information has been updated.");
    },
  );

  await t.step("a partial save leaves the other fields alone; null and empty text clear", async () => {
    const before = await read();
    const changed = { gender: "2", examNote: null, sampleTaken: null, indication: "Sarcoma" };
    assert.deepEqual(
      await save({ gender: 2, examNote: null, sampleTaken: "", cancerType: "Sarcoma" }),
      { ...before, ...changed, version: before.version + 1 },
    );
  });

  await t.step("of two saves from one version, the second is refused", async () => {
    const { version } = await read();
    const saves = await Promise.allSettled(["A", "B"].map((examNote) => save({ version, examNote })));
    assert.deepEqual(saves.map(({ reason }) => reason?.status ?? 200).sort(), [200, 409]);
    assert.equal((await read()).examNote, saves.find(({ value }) => value).value.examNote);
  });

  await t.step("terms get the reference's names, and unknown ones are refused", async () => {
    const [{ hpo: [hpoId], icd }] = demoSamples(lab.panel, 1);
    const { hpo, icd11 } = await save({ hpo: [{ hpoId, hpoTermName: "Wrong" }, hpoId], icd11: [icd] });
    assert.deepEqual([hpo.length, hpo[0].hpoId, icd11[0].icd11Code], [1, hpoId, icd]);
    assert.ok(hpo[0].hpoTermName && hpo[0].hpoTermName !== "Wrong" && icd11[0].icd11Search);
    await assert.rejects(save({ hpo: ["HP:7654321"] }), { status: 400, message: /no HPO term HP:7654321/ });
    await assert.rejects(save({ icd11: ["QQ99"] }), { status: 400, message: /no ICD-11 code QQ99/ });
    assert.partialDeepStrictEqual(await save({ icd11: [] }), { hpo, icd11: [] });
  });

  await t.step("a bad value is refused by name", async () => {
    await assert.rejects(save({ birthDate: "2023-02-30" }), { status: 400, message: /^birth_date/ });
    await assert.rejects(save({ gender: "3" }), { status: 400, message: /^gender/ });
    await assert.rejects(save({ sampleName: " " }), { status: 400, message: /^sample_id/ });
  });

  await t.step("a new name must be free in the project", async () => {
    await assert.rejects(save({ sampleName: "S2", examNote: "Lost" }), { status: 409 });
    assert.notEqual((await read()).examNote, "Lost");
    await save({ sampleName: "S3" });
    assert.deepEqual((await owner.settled(lab.projectId)).map(({ sampleName }) => sampleName), ["S3", "S2"]);
  });

  await t.step("a viewer reads, an analyst saves, and another workspace finds nothing", async () => {
    const [viewer, stranger] = [await lab.member(ROLE.viewer), await lab.stranger()];
    await read(viewer);
    await save({}, await lab.member(ROLE.analyst));
    await assert.rejects(read(await lab.member(ROLE.guest)), { status: 403 });
    await assert.rejects(save({}, viewer), { status: 403 });
    await assert.rejects(read(stranger), { status: 404 });
    await assert.rejects(save({}, stranger), { status: 404 });
    await assert.rejects(eraseSampleDetails(db, stranger.actor, sampleId), { code: "not_found" });
  });

  await t.step("erasing clears every field, and a form left open cannot bring them back", async () => {
    const before = await read();
    await db.transaction().execute((trx) => eraseSampleDetails(trx, owner.actor, sampleId));
    const after = await read();
    assert.deepEqual(DETAIL_FIELDS.filter((field) => after[field]?.length), []);
    await assert.rejects(save(before), { status: 409 });
  });
});
