import assert from "node:assert/strict";
import { ROLE } from "../../contract/roles.ts";
import { startAcmgLab } from "../../tests/support/acmg_lab.ts";
import { assertRefused } from "../../tests/support/assert_refused.ts";
import { pdfText } from "../../tests/support/pdf_text.ts";

Deno.test("ACMG criteria, through the API", async (t) => {
  await using lab = await startAcmgLab(() => new Response(null, { status: 404 }), {
    READOUT_LOCALE: "en-GB",
  });
  const { owner, geneProjectId: projectId } = lab;
  const calls = ["65A>G", "66C>A", "72A>T", "73A>G"].map(lab.gene.allele);
  const sampleId = await lab.addSample(
    "S1",
    [...calls, { contig: "chr2", position: 9, ref: "A", alt: "T" }],
    { projectId },
  );
  const [known, nonsense, missense, , outside] = await lab.rows({ sampleId, sortBy: "position" });
  const classes = async (query = {}, user = owner) =>
    (await lab.rows({ sampleId, sortBy: "position", ...query }, user)).map(({ acmgClass }) => acmgClass);
  const change = (row, acmgCode, decision, rest = {}, user = owner) =>
    user.api.call("POST /acmg", {
      sampleId,
      variantId: row.variantId,
      acmgCode,
      decision,
      reason: "Seen in the family",
      ...rest,
    });

  await t.step("the grid carries the suggestion, and none for a call that is not annotated", async () => {
    assert.deepEqual(await classes(), [4, 4, 4, 1, null]);
  });

  await t.step("GET /acmg gives all 28 criteria in wire names, each with its sentence", async () => {
    const body = await (await owner.raw("GET", `/ra/acmg?id_var=${missense.variantId}&genebe=0`)).json();
    assert.deepEqual([body.class, body.points, body.acmg_data.length], [4, 7, 28]);
    assert.deepEqual(body.acmg_data.slice(0, 3).map((row) => [row.acmg_code, row.acmg_text]), [
      ["PS1", "c.72A>C gives the same amino acid change and is pathogenic in ClinVar."],
      ["PM2", "gnomAD covers this site and does not list the variant."],
      ["PP3", "REVEL is 0.800; the limit is 0.773."],
    ]);
  });

  await t.step("the class follows a reviewer in the answer, the grid, its sort and its filter", async () => {
    const view = await change(nonsense, "PP1", "moderate");
    assert.deepEqual([view.class, view.points, view.automaticClass], [5, 11, 4]);
    assert.equal((await change(missense, "PS1", "not_met")).class, 3);
    assert.deepEqual(await classes(), [4, 5, 3, 1, null]);
    assert.deepEqual(await classes({ sortBy: "acmgClass", sortOrder: "descending" }), [5, 4, 3, 1, null]);
    const rows = await lab.rows({
      sampleId,
      tab: "b",
      filter: { acmgClasses: [3, 5], keepPathogenic: false },
      sortBy: "position",
    });
    assert.deepEqual(rows.map((row) => [row.variantId, row.acmgReviewed]), [[nonsense.variantId, true], [
      missense.variantId,
      true,
    ]]);
  });

  await t.step("a decision can be taken back, and the history and the audit log keep both", async () => {
    const view = await change(missense, "PS1", "automatic");
    assert.deepEqual([view.class, view.acmgHistory.map(({ decision }) => decision)], [4, [
      "automatic",
      "not_met",
    ]]);
    const events = await lab.services.db.selectFrom("auditEvents").select("ids").where(
      "action",
      "=",
      "variant.change_criterion",
    ).execute();
    assert.equal(events.filter(({ ids }) => ids.variantId === missense.variantId).length, 2);
  });

  await t.step("a call that is not annotated can still be judged by a person", async () => {
    assert.equal((await change(outside, "BA1", "stand_alone")).class, 1);
    assert.equal((await classes()).at(-1), 1);
  });

  await t.step(
    "of two reviewers on one criterion the second is told, and on two criteria both are kept",
    async () => {
      const colleague = await lab.member(ROLE.analyst);
      await change(known, "PS3", "strong", { acmgVersion: 0 }, colleague);
      await assert.rejects(
        change(known, "PS3", "not_met", { acmgVersion: 0 }),
        /has meanwhile set PS3 to "Met, strong"/,
      );
      assert.equal((await change(known, "PP4", "supporting", { acmgVersion: 0 })).points, 14);
    },
  );

  await t.step("without the ClinVar-based criteria every place follows", async () => {
    const other = await lab.stranger();
    const theirs = await lab.addSample("S2", calls, {
      projectId: await lab.addGeneProject("Theirs", other),
      user: other,
    });
    await other.api.call("PUT /acmg_settings", { useClinvar: false });
    assert.deepEqual(
      await classes({ sampleId: theirs }, other),
      [3, 4, 4, 1],
      "nor do they see our decisions",
    );
    const view = await other.api.call("GET /acmg", { variantId: known.variantId });
    assert.deepEqual([view.class, view.acmgData.find(({ acmgCode }) => acmgCode === "PP5").state], [
      3,
      "not_judged",
    ]);
    await assert.rejects(change(known, "PP5", "strong", { sampleId: theirs }, other), /switched off/);
    await assertRefused(other.raw("GET", `/ra/acmg?id_var=${outside.variantId}`), 404);

    assert.equal((await classes())[0], 5);
    await owner.api.call("PUT /acmg_settings", { useClinvar: false });
    assert.equal((await classes())[0], 4);
  });

  await t.step("a change needs a reason, a fitting strength, the role and a passed QC", async () => {
    const body = { id_var: nonsense.variantId, acmg_code: "PS3", decision: "strong", reason: "An assay" };
    assert.match(await assertRefused(owner.raw("POST", "/ra/acmg", { ...body, reason: " " }), 400), /reason/);
    await assertRefused(owner.raw("POST", "/ra/acmg", { ...body, decision: "stand_alone" }), 400);
    await assertRefused(owner.raw("POST", "/ra/acmg", { ...body, decision: "automatic" }), 409);
    await assertRefused((await lab.member(ROLE.viewer)).raw("POST", "/ra/acmg", body), 403);
    await assertRefused(
      (await lab.member(ROLE.analyst)).raw("PUT", "/ra/acmg_settings", { use_clinvar: true }),
      403,
    );
    const unchecked = await lab.addSample("S3", calls, { projectId, pass: false });
    await assertRefused(owner.raw("POST", "/ra/acmg", { ...body, id_examination: unchecked }), 409);
  });

  await t.step("the export and the report carry the reviewed class", async () => {
    const lines =
      await (await owner.api.fetch("POST /export", { sampleId, format: "jsonl", sortBy: "position" })).text();
    assert.deepEqual(lines.trim().split("\n").map((line) => JSON.parse(line).id_acmg_sig), [4, 5, 4, 1, 1]);
    await owner.api.call("POST /sign_out_vars", { sampleId, variantIds: [nonsense.variantId] });
    const report = await pdfText(await owner.api.fetch("POST /make_report_vars", { sampleId }));
    assert.match(report, /Pathogenic \(Readout, criteria changed by a reviewer\)/);
  });
});
