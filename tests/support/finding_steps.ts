import assert from "node:assert/strict";
import { ROLE } from "../../contract/roles.ts";
import { storeCnvResult } from "../../server/cnv/store_cnv_result.ts";
import { jsonb } from "../../server/db/database.ts";
import { pdfText } from "./pdf_text.ts";
import { readXlsx } from "./read_xlsx.ts";
import { cnvAssessment, cnvCall, polyTResult, reportContent } from "./report_content.ts";

/** The rules for CNVs and PolyT, as steps on a review lab that another test has started. */
export async function findingSteps(t, lab, analyst) {
  const { owner, owner: { api }, services: { db } } = lab;
  const sampleId = await lab.addSample("F1", lab.demoCalls(2).slice(0, 1));
  const loss = cnvCall();
  const gain = cnvCall({ cnvKind: "duplication", start: 50, end: 900, genes: ["LUMA2"], dosageClass: 3 });

  /** Puts in place what a run would leave. */
  async function analysed(calls, polyT) {
    const result = { assessment: cnvAssessment(), calls, genes: [] };
    await db.transaction().execute((trx) => storeCnvResult(trx, { sampleId, assembly: "GRCh38" }, result));
    await db.updateTable("callSets").set({ metrics: jsonb({ ...reportContent().analysis.metrics, polyT }) })
      .where("sampleId", "=", sampleId).execute();
  }
  await analysed([gain, loss], polyTResult(5));

  const page = () => api.call("POST /vars", { sampleId });
  const [lossId, gainId] = (await page()).cnvData.map(({ cnvId }) => cnvId);
  const preview = (cnvIds) => api.call("POST /sign_out_preview", { sampleId, cnvIds });
  const warned = async (cnvIds) => (await preview(cnvIds)).warnings.join("\n");
  const tick = (readyForReport, user = owner) =>
    user.api.call("POST /polyt_report", { sampleId, readyForReport });
  const classify = (slot, value, user = owner, more = {}) =>
    user.api.call("POST /cnv_class", { sampleId, cnvId: lossId, slot, value, ...more });
  const report = async () => await pdfText(await api.fetch("POST /make_report_vars", { sampleId }));

  await t.step("CNVs and PolyT go by their wire names, and need the analyst's role", async () => {
    const { cnv_data: [cnv], polyt_data: [row] } =
      await (await owner.raw("POST", "/ra/vars", { id_examination: sampleId })).json();
    assert.partialDeepStrictEqual(cnv, {
      deldup: "deletion",
      acmg_sig_num: 4,
      reads_observerd: 1024,
      var_status: 0,
    });
    assert.partialDeepStrictEqual(row, {
      sample_id: "F1",
      polyt: "(TG)12-5T/(TG)10-9T",
      coverage: 212,
      freq: 0.47,
      prediction: 1,
      report: false,
    });
    const [viewer, stranger] = [await lab.member(ROLE.viewer), await lab.stranger()];
    for (const act of [(user) => tick(true, user), (user) => classify("A", 5, user)]) {
      await assert.rejects(act(viewer), { status: 403 });
      await assert.rejects(act(stranger), { status: 404 });
    }
    for (const call of ["POST /preselect_vars", "POST /sign_out_preview", "POST /sign_out_vars"]) {
      await assert.rejects(api.call(call, { sampleId, cnvIds: [lossId, 999_999] }), { status: 404 });
    }
    await assert.rejects(classify("A", 6), { status: 400 });
  });

  await t.step("no pathogenic, preselected or named finding is left out in silence", async () => {
    await analysed([{ ...gain, dosageClass: null }, loss], polyTResult(5));
    assert.match(await warned([lossId]), /^Neither judged by dosage nor classified.*: Duplication of LUMA2/);
    await analysed([gain, loss], polyTResult(5));
    assert.match(await warned([]), /CNVs are pathogenic.*: Deletion of LUMA1 exons 3-5\.\n.*5T.*not ticked/);
    await owner.raw("POST", "/ra/preselect_vars", {
      id_examination: sampleId,
      selected_cnvs: [{ id_cnv: lossId }, gainId],
    });
    await tick(true);
    assert.equal((await page()).preselectedCount, 3);
    assert.match(
      await warned([lossId]),
      /^Preselected, but left out of the report: Duplication of LUMA2 .*\nWithout a class: Deletion/,
    );
    await assert.rejects(api.call("PATCH /sign_out_vars", { sampleId, cnvIds: [lossId] }), { status: 400 });
  });

  await t.step("a workbook has the CNVs and PolyT of its list, and a filtered one has neither", async () => {
    const sheets = async (query) => {
      const response = await api.fetch("POST /export", { sampleId, format: "xlsx", ...query });
      const records = ([header, ...rows]) =>
        rows.map((row) => Object.fromEntries(header.map((label, at) => [label, row[at]])));
      return Object.fromEntries(
        (await readXlsx(await response.bytes())).map(({ name, rows }) => [name, records(rows)]),
      );
    };
    assert.partialDeepStrictEqual(await sheets({}), {
      "CNVs": [{ Selection: "Preselected", Type: "Deletion", Genes: "LUMA1 exons 3-5", Start: loss.start }, {
        End: 900,
      }],
      "CNV assessment": [{ Sample: "F1", Assessed: true, CNVs: 2 }],
      "PolyT": [{ Selection: "Preselected", Genotype: "(TG)12-5T/(TG)10-9T", Confidence: "HIGH" }],
    });
    assert.deepEqual(Object.keys(await sheets({ tab: "p" })), ["Variants", "CNVs", "PolyT"]);
    for (const query of [{ tab: "s" }, { filter: { genes: ["LUMA2"] } }]) {
      assert.deepEqual(Object.keys(await sheets(query)), ["Variants"]);
    }
  });

  await t.step(
    "a CNV needs two reviewers where the workspace asks for them, and neither undoes the other",
    async () => {
      await api.call("PUT /workspace_settings", { requireTwoReviewers: true });
      await classify("A", 5, owner, { note: "Confirmed by MLPA" });
      await classify("B", 5);
      await assert.rejects(api.call("POST /sign_out_vars", { sampleId, cnvIds: [lossId] }), {
        status: 409,
        message: /Still open: Deletion/,
      });
      await assert.rejects(classify("A", 3, analyst, { seenValue: -1 }), {
        status: 409,
        message: /set to Pathogenic/,
      });
      await classify("B", 5, analyst, { seenValue: 5 });
      assert.deepEqual((await preview([lossId])).blockers, []);
    },
  );

  await t.step("decisions survive a re-run, and those that it undoes are pointed out", async () => {
    await lab.rerun(sampleId, lab.demoCalls(2).slice(0, 1));
    await analysed([loss], polyTResult(7));
    assert.partialDeepStrictEqual(await page(), {
      cnvData: [{ cnvId: lossId, preselected: true, classA: 5 }],
      preselectedCnvsWithoutCall: [{ cnvId: gainId }],
      polyTData: [{ readyForReport: false, lostGenotype: "(TG)12-5T/(TG)10-9T" }],
    });
    assert.match(await warned([lossId]), /50-900 \(no longer called\)\.\n.*5T.* was ticked/);
    await api.call("PUT /preselect_vars", { sampleId, cnvIds: [gainId] });
    await analysed([loss], polyTResult(5));
    assert.partialDeepStrictEqual(await page(), {
      preselectedCount: 2,
      polyTData: [{ readyForReport: true }],
    });
  });

  await t.step("every change to a finding changes the fingerprint", async () => {
    const changes = [
      () => tick(false),
      () => classify("B", 4, analyst),
      () => analysed([{ ...loss, copyNumber: 0 }], polyTResult(5)),
      () => analysed([loss, { ...gain, dosageClass: 5 }], polyTResult(5)),
      () => tick(true),
    ];
    const seen = new Set([(await preview([lossId])).fingerprint]);
    for (const change of changes) seen.add((await change(), await preview([lossId])).fingerprint);
    assert.equal(seen.size, changes.length + 1);
  });

  await t.step("a sign-out of a CNV alone prints it with the ticked genotype, and locks both", async () => {
    await api.call("POST /sign_out_vars", { sampleId, cnvIds: [lossId] });
    assert.match(
      await report(),
      /1 CNV and PolyT genotype reported .* \(TG\)12-5T\/\(TG\)10-9T .* Confirmed by MLPA/,
    );
    assert.partialDeepStrictEqual(await page(), { signedOutCount: 2, polyTData: [{ signedOut: true }] });
    await assert.rejects(tick(false), { status: 409 });
    await assert.rejects(classify("A", 1), { status: 409 });
    await assert.rejects(api.call("PUT /preselect_vars", { sampleId, cnvIds: [lossId] }), { status: 409 });
    await api.call("PUT /sign_out_vars", { sampleId });
    assert.equal((await page()).signedOutCount, 0);
    assert.partialDeepStrictEqual((await api.call("GET /sign_out_history", { sampleId })).history, [
      { variantCount: 0, cnvCount: 1, polyT: "(TG)12-5T/(TG)10-9T" },
    ]);
    const events = await db.selectFrom("auditEvents").select("action").where("action", "like", "poly_t.%")
      .orderBy("id").execute();
    assert.deepEqual(events.map(({ action }) => action), ["poly_t.tick", "poly_t.untick", "poly_t.tick"]);
  });
}
