import assert from "node:assert/strict";
import { ROLE } from "../../contract/roles.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { buildReference } from "../../genomics/reference/build_reference.ts";
import { simulateDemoReference } from "../../genomics/simulate/demo_reference.ts";
import { demoTumours, writeTumourReads } from "../../genomics/simulate/repeats/demo_tumours.ts";
import { assertRefused } from "../../tests/support/assert_refused.ts";
import { pdfText } from "../../tests/support/pdf_text.ts";
import { startTestServer } from "../../tests/support/test_server.ts";
import { jsonb } from "../db/database.ts";

Deno.test("MSI and TMB of the demo's unstable tumour", async (t) => {
  await using server = await startTestServer();
  const { owner, services: { db, store, references } } = server;
  const { api } = owner;
  const panel = await simulateDemoReference({ out: `${server.dataDir}/inputs`, seed: 1 });
  const { fasta, genes, gnomad, assembly } = panel.sources;
  await buildReference({ out: references.folder("small"), fasta, genes, gnomad, assembly });
  const { workflowId } = await api.call("POST /workflows", {
    workflowName: "Tumours",
    analysisType: ANALYSIS_TYPE.somatic,
    reference: "small",
    targets: { filename: "panel.bed", content: Deno.readFileSync(panel.tumourTargets.path).toBase64() },
  });
  const { projectId } = await api.call("POST /projects", {
    name: "Run",
    newWorkflowId: workflowId,
    newTechnologyId: 1,
  });
  for (
    const { path } of await writeTumourReads(panel, demoTumours(panel, 1)[1], `${server.dataDir}/inputs`)
  ) {
    await owner.upload(projectId, path);
  }
  const [{ sampleId }] = await owner.settled(projectId);
  await api.call("POST /examination_validate", { sampleId, act: "BP" });
  const [tumour] = await owner.settled(projectId);
  const read = (id = sampleId) => api.call("GET /examination_msi_tmb", { sampleId: id });
  const compare = (normalId) => api.call("POST /examination_msi_normal", { sampleId, normalId });
  const mark = (id, inBaseline = true) =>
    api.call("POST /examination_msi_baseline", { sampleId: id, inBaseline });
  const post = (user, path, body) => user.raw("POST", `/ra/examination_msi_${path}`, body);

  /** A finished sample with the reference's length at every site. A run of the pipeline for each would cost too much. */
  async function addStable(name) {
    const only = (table, column) => db.selectFrom(table).selectAll().where(column, "=", sampleId);
    const { id: _sample, ...sample } = await only("samples", "id").executeTakeFirst();
    const { id: _set, ...callSet } = await only("callSets", "sampleId").executeTakeFirst();
    const { id: _file, ...file } = await only("files", "sampleId").where("kind", "=", "microsatellites")
      .executeTakeFirst();
    const profile = JSON.parse(Deno.readTextFileSync(store.path(file.key)));
    const sites = profile.sites.map((site) => ({ ...site, lengths: { [site.end - site.start + 1]: 100 } }));
    const path = `${server.dataDir}/${name}.json`;
    Deno.writeTextFileSync(path, JSON.stringify({ ...profile, sample: name, sites }));
    const insert = async (table, row) =>
      (await db.insertInto(table).values(row).returning("id").executeTakeFirst()).id;
    const id = await insert("samples", { ...sample, name, callSetId: null });
    const objects = Object.entries(callSet).filter(([, value]) => value && typeof value === "object");
    const json = Object.fromEntries(objects.map(([key, value]) => [key, jsonb(value)]));
    const callSetId = await insert("callSets", { ...callSet, ...json, sampleId: id });
    await db.updateTable("samples").set({ callSetId }).where("id", "=", id).execute();
    await insert("files", { ...file, ...await store.add(path), sampleId: id });
    return id;
  }
  const stable = [await addStable("N1"), await addStable("N2"), await addStable("N3")];

  await t.step(
    "without a control and on a small panel there are counts and reasons, not numbers",
    async () => {
      assert.equal(tumour.hasBiomarkers, true, tumour.problem);
      const wire = await (await owner.raw("GET", `/ra/examination_msi_tmb?id_examination=${sampleId}`))
        .json();
      assert.deepEqual(
        [wire.msi_total_number_of_sites, wire.msi_number_of_somatic_sites, wire.msi_percent, wire.tmb],
        [null, null, null, null],
      );
      assert.equal(wire.tmb_total_variants, tumour.variantCount);
      assert.equal(wire.tmb_variants_after_filter, demoTumours(panel, 1)[1].somatic.length);
      assert.match(wire.msi_result.reason, /needs a matched normal/);
      assert.match(wire.tmb_result.reason, /too small for TMB/);
    },
  );

  await t.step("the third stable sample completes the baseline", async () => {
    await db.insertInto("msiChoices").values(
      stable.slice(0, 2).map((sampleId) => ({ sampleId, inBaseline: true })),
    ).execute();
    assert.equal((await read()).outdated, true);
    await mark(stable[2]);
    const { msiResult, outdated, scoredSites, msiSites } = await read();
    assert.deepEqual([msiResult.verdict, msiResult.controls, outdated], [
      "unstable",
      ["N1", "N2", "N3"],
      false,
    ]);
    assert.equal(scoredSites.length, msiSites);
    assert.match((await read(stable[0])).msiResult.reason, /baseline has 2 other samples/);
    await assertRefused(post(owner, "baseline", { id_examination: sampleId, in_baseline: true }), 409);
  });

  await t.step("an analyst chooses the matched normal, which is audited", async () => {
    const choice = { id_examination: sampleId, normal_id: stable[0] };
    await assertRefused(post(await server.member(ROLE.viewer), "normal", choice), 403);
    await assertRefused(post(await server.stranger(), "normal", choice), 404);
    await assertRefused(post(owner, "normal", { ...choice, normal_id: sampleId }), 400);
    await compare(stable[0]);
    const { msiResult, normal } = await read();
    assert.deepEqual([msiResult.against, msiResult.controls, normal.sampleName], ["normal", ["N1"], "N1"]);
    const events = await db.selectFrom("auditEvents").select(["action", "ids"]).orderBy("id", "desc").limit(2)
      .execute();
    const ids = { sampleId, sampleIds: [stable[0]] };
    assert.deepEqual(events, [{ action: "msi.score", ids }, { action: "msi.choose_normal", ids }]);
  });

  await t.step("a signed-out result is printed, and no longer moves", async () => {
    await compare(null);
    await api.call("POST /examination_validate", { sampleId, act: "AP" });
    await api.call("PATCH /sign_out_vars", { sampleId });
    const before = await read();
    await mark(stable[2], false);
    assert.deepEqual((await read()).msiResult, before.msiResult);
    await assertRefused(post(owner, "normal", { id_examination: sampleId, normal_id: stable[0] }), 409);
    const report = await pdfText(await api.fetch("POST /make_report_vars", { sampleId }));
    assert.match(report, /Unstable \(MSI-H\).*A baseline of 3 stable samples.*too small for TMB/);
  });
});
