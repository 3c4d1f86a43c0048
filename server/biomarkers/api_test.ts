import assert from "node:assert/strict";
import { ROLE } from "../../contract/roles.ts";
import { assertRefused } from "../../tests/support/assert_refused.ts";
import { giveBiomarkers } from "../../tests/support/give_biomarkers.ts";
import { pdfText } from "../../tests/support/pdf_text.ts";
import { startReviewLab } from "../../tests/support/review_fixture.ts";
import { jsonb } from "../db/database.ts";

const TMB = {
  calls: 40,
  counted: 12,
  steps: [{ label: "Does not change the protein", removed: 28 }],
  territory: 1_200_000,
  perMegabase: 10,
  interval: [5.16, 17.47],
  notes: ["Tumour only."],
};

/** 25 sites, of which so many have a new length. */
function profile(sample, unstable) {
  const sites = Array.from({ length: 25 }, (_, at) => ({
    contig: "chr1",
    start: 100 * at + 1,
    end: 100 * at + 15,
    unit: "A",
    lengths: at < unstable ? { 11: 40, 15: 60 } : { 15: 100 },
  }));
  return { sample, assembly: "Demo1", sites };
}

/** Another finished sample of the project, without calls. Importing one would cost two processes. */
async function copySample(db, sampleId, name) {
  const { id: _sample, ...sample } = await db.selectFrom("samples").selectAll().where("id", "=", sampleId)
    .executeTakeFirst();
  const { id: _set, ...callSet } = await db.selectFrom("callSets").selectAll().where(
    "id",
    "=",
    sample.callSetId,
  ).executeTakeFirst();
  const insert = async (table, row) =>
    (await db.insertInto(table).values(row).returning("id").executeTakeFirst()).id;
  const id = await insert("samples", { ...sample, name, callSetId: null });
  const values = Object.entries(callSet).map((
    [key, value],
  ) => [key, value && typeof value === "object" ? jsonb(value) : value]);
  const callSetId = await insert("callSets", { ...Object.fromEntries(values), sampleId: id });
  await db.updateTable("samples").set({ callSetId }).where("id", "=", id).execute();
  return id;
}

Deno.test("MSI and TMB in the portal", async (t) => {
  await using lab = await startReviewLab();
  const { owner, projectId, services } = lab;
  const { api } = owner;
  const sampleId = await lab.addSample("T", [lab.substitution("chr1", 500)]);
  const stable = [];
  for (const name of ["N1", "N2", "N3"]) stable.push(await copySample(services.db, sampleId, name));
  const read = (id = sampleId) => api.call("GET /examination_msi_tmb", { sampleId: id });
  const wire = () => owner.raw("GET", `/ra/examination_msi_tmb?id_examination=${sampleId}`);
  const compare = (normalId) => api.call("POST /examination_msi_normal", { sampleId, normalId });
  const mark = (id, inBaseline) => api.call("POST /examination_msi_baseline", { sampleId: id, inBaseline });
  const post = (user, path, body) =>
    user.raw("POST", `/ra/examination_msi_${path}`, { id_examination: sampleId, ...body });

  await t.step("only a measured sample has them, and without a control MSI has a reason", async () => {
    await assertRefused(wire(), 409);
    for (const [at, id] of stable.entries()) {
      await giveBiomarkers(services, id, profile(`N${at + 1}`, 0), TMB);
    }
    const { samples } = await api.call("POST /examinations", { projectId });
    assert.deepEqual(samples.map(({ hasBiomarkers }) => hasBiomarkers), [false, true, true, true]);
    const { msiPercent, msiResult } = await read(stable[0]);
    assert.equal(msiPercent, null);
    assert.match(msiResult.reason, /needs a matched normal/);
  });

  await t.step("a new sample is scored against the baseline, and a member against the others", async () => {
    await services.db.insertInto("msiChoices").values(
      stable.map((sampleId) => ({ sampleId, inBaseline: true })),
    ).execute();
    assert.equal((await read(stable[0])).outdated, true);
    await giveBiomarkers(services, sampleId, profile("T", 10), TMB);
    const body = await (await wire()).json();
    assert.deepEqual(
      [body.msi_total_number_of_sites, body.msi_number_of_somatic_sites, body.msi_percent, body.outdated],
      [25, 10, 40, false],
    );
    assert.deepEqual([body.tmb_total_variants, body.tmb_variants_after_filter, body.tmb], [40, 12, 10]);
    assert.match((await read(stable[0])).msiResult.reason, /baseline has 2 other samples/);
    await assertRefused(post(owner, "baseline", { in_baseline: true }), 409);
  });

  await t.step("an analyst chooses the matched normal, which is audited", async () => {
    await assertRefused(post(await lab.member(ROLE.viewer), "normal", { normal_id: stable[0] }), 403);
    await assertRefused(post(await lab.stranger(), "normal", { normal_id: stable[0] }), 404);
    await assertRefused(post(owner, "normal", { normal_id: sampleId }), 400);
    await compare(stable[0]);
    const { msiResult, normal } = await read();
    assert.deepEqual([msiResult.against, msiResult.controls, normal.sampleName], ["normal", ["N1"], "N1"]);
    const events = await services.db.selectFrom("auditEvents").select(["action", "ids"])
      .where("action", "like", "msi.%").orderBy("id", "desc").limit(2).execute();
    const ids = { sampleId, sampleIds: [stable[0]] };
    assert.deepEqual(events, [{ action: "msi.score", ids }, { action: "msi.choose_normal", ids }]);
  });

  await t.step("a signed-out result is printed, and no longer moves", async () => {
    await compare(null);
    await api.call("PATCH /sign_out_vars", { sampleId });
    const before = await read();
    await mark(stable[2], false);
    assert.deepEqual((await read()).msiResult, before.msiResult);
    assert.match((await read(stable[0])).msiResult.reason, /baseline has 1 other sample/);
    await assertRefused(post(owner, "normal", { normal_id: stable[0] }), 409);
    const report = await pdfText(await api.fetch("POST /make_report_vars", { sampleId }));
    assert.match(report, /Unstable \(MSI-H\).*A baseline of 3 stable samples.*10,0 mutations per Mb/);
    assert.doesNotMatch(report, /\bN[123]\b/);
  });
});
