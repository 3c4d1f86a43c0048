import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { globSync } from "node:fs";
import { ROLE } from "../../contract/roles.ts";
import { STATUS } from "../../contract/statuses.ts";
import { findingSteps } from "../../tests/support/finding_steps.ts";
import { dataUrl, logoImage } from "../../tests/support/logo_images.ts";
import { pdfText } from "../../tests/support/pdf_text.ts";
import { postgresPrograms, startPostgres } from "../../tests/support/postgres.ts";
import { startReviewLab } from "../../tests/support/review_fixture.ts";
import { EMBEDDED } from "../../tests/support/test_server.ts";

const SIGNED_OUT = "Variants were already signed out. Please first reset sign out to change.";

Deno.test("sign-out on the embedded database", (t) => signOutSteps(t, EMBEDDED));

Deno.test("sign-out on a PostgreSQL server", { ignore: !postgresPrograms() }, async (t) => {
  await using postgres = await startPostgres();
  await signOutSteps(t, { DATABASE_URL: postgres.url });
});

async function signOutSteps(t, environment) {
  await using lab = await startReviewLab(environment);
  const { owner, services: { db, store } } = lab;
  const { api } = owner;
  const known = lab.panel.variants.filter(({ kind, clinvar }) => kind === "missense" && clinvar).slice(
    0,
    3,
  );
  const sampleId = await lab.addSample("S1", known.map(({ allele }) => allele), { pass: false });
  const { variants: [first, second, third] } = await api.call("POST /vars", { sampleId });
  const variantIds = [first.variantId, second.variantId];
  const analyst = await lab.member(ROLE.analyst);

  const signOut = (more = {}) => api.call("POST /sign_out_vars", { sampleId, variantIds, ...more });
  const preview = (more = {}) => api.call("POST /sign_out_preview", { sampleId, variantIds, ...more });
  const classify = ({ variantId }, change, user = owner) =>
    user.api.call("POST /change_interpretation", { sampleId, variantId, ...change });
  const report = () => api.fetch("POST /make_report_vars", { sampleId });
  const status = async () => (await owner.settled(lab.projectId))[0].status;
  const ids = (list) => list.map(({ variantId }) => variantId);
  let firstPdf;

  await t.step("needs passed QC, and variants that the sample has", async () => {
    await assert.rejects(signOut(), { status: 409, message: "Pass the sample's QC first." });
    assert.deepEqual((await preview()).blockers, ["Pass the sample's QC first."]);
    await api.call("POST /examination_validate", { sampleId, act: "AP" });
    await assert.rejects(signOut({ variantIds: [] }), {
      status: 400,
      message: "No variant(s) selected to be signed out.",
    });
    await assert.rejects(signOut({ variantIds: [first.variantId, 999_999] }), { status: 404 });
    await assert.rejects(signOut({ projectId: lab.projectId + 1 }), { status: 404 });
    await assert.rejects(report(), { status: 409, message: /^Report can't be created/ });
    await assert.rejects(api.call("PUT /sign_out_vars", { sampleId }), { status: 409 });
  });

  await t.step(
    "the preview names empty fields, open classes and what is left out, and blocks on none",
    async () => {
      await api.call("PUT /examination", { sampleId, personName: "Růžena Křížová", gender: "1" });
      await classify(first, { classValueA: 5, classValueB: 3 });
      await api.call("POST /preselect_vars", { sampleId, variantIds: [first.variantId, third.variantId] });
      const found = await preview();
      assert.deepEqual([found.blockers, found.warnings.length, found.missingFields.length], [[], 5, 7]);
      assert.deepEqual(found.missingFields[1], { field: "referred_by", label: "Ordering physician" });
      assert.deepEqual(
        [found.disagreeing, found.unclassified, found.leftOut].map(ids),
        [first, second, third].map((one) => ids([one])),
      );
      const empty = await preview({ variantIds: [] });
      assert.equal(empty.leftOut.length, 2);
      assert.ok(ids(empty.unreported).includes(first.variantId), "preselected, and pathogenic in the lab");
    },
  );

  await t.step("the two-reviewer rule needs A and B from two people", async () => {
    await api.call("PUT /workspace_settings", {
      requireTwoReviewers: true,
      labName: "Říční lab",
      logo: dataUrl(logoImage("png")),
    });
    await classify(second, { classValueA: 3 });
    await classify(second, { classValueB: 3 }, analyst);
    const [blocker] = (await preview()).blockers;
    assert.ok(blocker.endsWith(`two different people. Still open: ${first.gene} ${first.hgvsc}.`));
    await assert.rejects(signOut(), { status: 409, message: blocker });
    await classify(first, { classValueB: 5 }, analyst);
    assert.deepEqual((await preview()).blockers, []);
  });

  await t.step("a change since the preview, or while the report is drawn, stops the sign-out", async () => {
    const { fingerprint } = await preview();
    await classify(first, { comment: "Seen in the sister" });
    await assert.rejects(signOut({ fingerprint }), { status: 409, message: /just been changed/ });

    const stored = () => globSync(`${lab.dataDir}/files/*/*`).sort();
    const before = stored();
    store.add = async (path) => {
      delete store.add;
      await classify(second, { classValueB: -1 }, analyst);
      return await store.add(path);
    };
    await assert.rejects(signOut(), { status: 409, message: /just been changed/ });
    assert.deepEqual([await status(), stored()], [STATUS.passed, before]);
    await classify(second, { classValueB: 3 }, analyst);
  });

  await t.step("of two sign-outs at once, one is recorded and the other is told", async () => {
    const filter = { depthOn: true, depthMin: 20 };
    const { fingerprint } = await preview({ filter });
    const both = await Promise.allSettled(
      [1, 2].map(() => signOut({ filter, fingerprint, variantIds: [second, first] })),
    );
    assert.deepEqual(both.map(({ value, reason }) => (value ?? reason).message).sort(), [
      "Variants signed out",
      SIGNED_OUT,
    ]);
    await assert.rejects(api.call("PATCH /sign_out_vars", { sampleId }), {
      status: 409,
      message: SIGNED_OUT,
    });
    assert.equal(await status(), STATUS.signedOut);
    assert.deepEqual(ids((await api.call("POST /vars", { sampleId, tab: "s" })).variants), variantIds);
  });

  await t.step("the report holds what was signed, and no later change reaches it", async () => {
    const response = await report();
    assert.match(response.headers.get("Content-Disposition"), /filename="S1_report.pdf"/);
    firstPdf = await response.bytes();
    const text = await pdfText(firstPdf);
    const parts = [first.gene, first.hgvscFull, first.hgvsp, first.clinvarSignificance, second.hgvscFull];
    for (
      const part of [
        ...parts,
        "Říční lab",
        "Růžena Křížová",
        "Seen in the sister",
        "Depth at least 20",
        "Synthetic",
      ]
    ) {
      assert.ok(text.includes(part), part);
    }
    assert.ok(!text.includes(third.hgvscFull) && Buffer.from(firstPdf).includes("/Subtype /Image"));

    await classify(first, { classValueA: 1 });
    await api.call("PUT /examination", { sampleId, personName: "Jana Nová" });
    await api.call("PUT /workspace_settings", { labName: "Renamed", logo: null });
    const older = {
      id_project: lab.projectId,
      selected_exams: [{ id_examination: sampleId }],
      selected_vars: [],
    };
    assert.deepEqual(await (await owner.raw("POST", "/ra/make_report_vars", older)).bytes(), firstPdf);
  });

  await t.step("each call needs its role, and finds nothing in another workspace", async () => {
    const [{ signOutId }] = (await api.call("GET /sign_out_history", { sampleId })).history;
    const [guest, viewer, stranger] = [
      await lab.member(ROLE.guest),
      await lab.member(ROLE.viewer),
      await lab.stranger(),
    ];
    const writes = ["POST", "PUT", "PATCH"].map((method) => `${method} /sign_out_vars`);
    const reads = [
      "POST /sign_out_preview",
      "POST /make_report_vars",
      "GET /sign_out_history",
      "GET /sign_out_report",
    ];
    for (const call of [...writes, ...reads]) {
      const answer = (user) =>
        user.api.fetch(call, { sampleId, signOutId, variantIds }).then(
          (ok) => ok.bytes().then(() => 200),
          (error) => error.status,
        );
      const answers = [await answer(guest), await answer(viewer), await answer(stranger)];
      assert.deepEqual(answers, [403, reads.includes(call) ? 200 : 403, 404], call);
    }
  });

  await t.step("a reset keeps the earlier report, and the next says that it replaces it", async () => {
    await analyst.api.call("PUT /sign_out_vars", { sampleId, reason: "Wrong name" });
    assert.deepEqual([await status(), (await api.call("POST /vars", { sampleId, tab: "s" })).total], [
      STATUS.passed,
      0,
    ]);
    const { warnings } = await analyst.api.call("PATCH /sign_out_vars", { sampleId });
    assert.match(warnings[0], /^In the report that this one replaces, but not in this one: [^,]+, [^,]+\.$/);
    assert.match(warnings[1], /^Preselected, but left out/);
    const text = await pdfText(await report());
    for (
      const part of [
        "replaces report 1",
        "Wrong name",
        "No variants reported",
        "No filter was recorded",
        "Jana Nová",
      ]
    ) {
      assert.ok(text.includes(part), part);
    }
    const { history } = await api.call("GET /sign_out_history", { sampleId });
    assert.partialDeepStrictEqual(history, [
      { reportNumber: 2, variantCount: 0, userName: "Test Member 1", resetAt: null },
      { reportNumber: 1, variantCount: 2, resetBy: "Test Member 1", resetReason: "Wrong name" },
    ]);
    const earlier = await api.fetch("GET /sign_out_report", history[1]);
    assert.match(earlier.headers.get("Content-Disposition"), /S1_report_1_withdrawn.pdf/);
    assert.deepEqual(await earlier.bytes(), firstPdf);
    const events = await db.selectFrom("auditEvents").select("action").where("action", "like", "%sign_out")
      .orderBy("id").execute();
    assert.deepEqual(events.map(({ action }) => action), [
      "sample.sign_out",
      "sample.reset_sign_out",
      "sample.sign_out",
    ]);
  });

  await t.step(
    "a gene of the filter that the workflow does not target is named, in a negative report too",
    async () => {
      const { allele } = known[0];
      const bed = `${allele.contig}\t${allele.position - 5}\t${allele.position + 5}\n`;
      const { projectId } = await lab.addProject("One exon", { bed });
      const narrow = await lab.addSample("N1", [allele], { projectId });
      const [{ gene }] = await lab.rows({ sampleId: narrow });
      const absent = lab.panel.genes.find(({ contig }) => contig !== allele.contig).symbol;
      const filter = { genes: [gene.toLowerCase(), absent] };
      const { warnings } = await api.call("PATCH /sign_out_vars", { sampleId: narrow, filter });
      assert.ok(
        warnings.includes(`In the filter, but not in the workflow's targets: ${absent}.`),
        warnings.join(),
      );
      assert.match(
        await pdfText(await api.fetch("POST /make_report_vars", { sampleId: narrow })),
        new RegExp(
          `does not target 1 of the filter's 2 genes. Some genes are targeted only in part.*` +
            `limited the review to 1 gene of the workflow: ${gene}\\. ` +
            `.*is targeted in 1 gene: ${gene} \\(\\d+\\s%\\).*count as not examined.*: ${absent}\\.`,
        ),
      );
    },
  );

  await t.step("a term without genes leaves no gene examined", async () => {
    const [{ allele }] = known;
    const other = await lab.addSample("N2", [allele]);
    const filter = { hpoTerms: [{ hpoId: "HP:0000001", hpoGenes: [] }] };
    await api.call("PATCH /sign_out_vars", { sampleId: other, filter });
    const text = await pdfText(await api.fetch("POST /make_report_vars", { sampleId: other }));
    assert.match(text, /The filter left none of the workflow's genes/);
  });

  await t.step("a preselected variant that a re-run no longer calls is pointed out too", async () => {
    await api.call("PUT /sign_out_vars", { sampleId });
    await lab.rerun(
      sampleId,
      [first].map(({ contig, position, ref, alt }) => ({ contig, position, ref, alt })),
    );
    const { leftOut } = await preview({ variantIds: [first.variantId] });
    assert.deepEqual(ids(leftOut), [third.variantId]);
    assert.match(leftOut[0].label, /no longer called/);
  });

  await findingSteps(t, lab, analyst);
}
