import assert from "node:assert/strict";
import { ROLE } from "../../contract/roles.ts";
import { assertRefused } from "../../tests/support/assert_refused.ts";
import { pdfText } from "../../tests/support/pdf_text.ts";
import { postgresPrograms, startPostgres } from "../../tests/support/postgres.ts";
import { startReviewLab } from "../../tests/support/review_fixture.ts";
import { EMBEDDED } from "../../tests/support/test_server.ts";

Deno.test("statistics and the global report on the embedded database", (t) => steps(t, EMBEDDED));

Deno.test(
  "statistics and the global report on a PostgreSQL server",
  { ignore: !postgresPrograms() },
  async (t) => {
    await using postgres = await startPostgres();
    await steps(t, { DATABASE_URL: postgres.url });
  },
);

const counts = (groups) =>
  Object.fromEntries(groups.filter(({ count }) => count).map((g) => [g.value, g.count]));

async function steps(t, environment) {
  await using lab = await startReviewLab(environment);
  const { owner, projectId } = lab;
  const { api } = owner;
  const statistics = () => api.call("GET /project_statistics", { projectId });
  const report = async () => await pdfText(await api.fetch("POST /make_global_report", { projectId }));

  await t.step("an empty project has a report, and no numbers", async () => {
    assert.equal((await statistics()).calls, 0);
    assert.match(await report(), /No examinations found/);
  });

  const alleles = lab.panel.variants.slice(0, 40).map(({ allele }) => allele);
  const sampleId = await lab.addSample("Křížová", alleles);
  const otherId = await lab.addSample("S2", alleles.slice(0, 10));
  const rowsOf = async (sampleId) =>
    (await (await api.fetch("POST /export", { sampleId, format: "jsonl" })).text()).trim().split("\n")
      .map((line) => JSON.parse(line));
  const rows = [...await rowsOf(sampleId), ...await rowsOf(otherId)];
  const [shared, second] = await rowsOf(otherId);
  const classify = (row, change) =>
    api.call("POST /change_interpretation", { sampleId, variantId: row.id_var, ...change });

  await t.step("counts the calls that an export has", async () => {
    const tally = (key) =>
      Object.fromEntries(
        Object.entries(Object.groupBy(rows, (row) => row[key])).map(([value, { length }]) => [value, length]),
      );
    const first = await statistics();
    assert.equal(first.calls, rows.length);
    assert.deepEqual(counts(first.variantTypes), tally("a_22"));
    assert.deepEqual(counts(first.impacts), tally("a_3"));
    const { null: _absent, ...inClinvar } = tally("clinvar_value");
    assert.deepEqual([counts(first.clinvar), first.clinvarChecked], [inClinvar, rows.length]);
    assert.deepEqual(first.samples.map(({ totalReads }) => totalReads), [null, null]);
    assert.deepEqual(await statistics(), first);
  });

  await t.step("counts a class in every sample that has the variant, and a dispute apart", async () => {
    await classify(shared, { classValueA: 5 });
    await classify(second, { classValueA: 2, classValueB: 3 });
    const { labClasses, disputed } = await statistics();
    assert.deepEqual([counts(labClasses), disputed], [{ 5: 2 }, 2]);
  });

  await t.step("prints what was signed, as it was signed, until it is reset", async () => {
    await api.call("POST /sign_out_vars", { sampleId, variantIds: [shared.id_var] });
    await classify(shared, { classValueA: 1 });
    const text = await report();
    assert.match(text, new RegExp(`Křížová · Report 1 · .*${shared.chrom}:${shared.pos} .* Pathogenic`));
    assert.match(text, /Not signed out, so without a result: S2\./);
    assert.doesNotMatch(text, /Benign/);
    assert.match(
      await pdfText(await api.fetch("POST /make_report", { sampleId })),
      /Germline variant report/,
    );
    await api.call("PUT /sign_out_vars", { sampleId });
    assert.match(await report(), /No sample has been signed out\./);
  });

  await t.step("guesses no report for an empty body", async () => {
    assert.match(await assertRefused(owner.raw("POST", "/ra/make_report"), 400), /id_examination/);
  });

  await t.step("is closed to guests and to other workspaces, and open to viewers", async () => {
    const [guest, viewer, stranger] = [
      await lab.member(ROLE.guest),
      await lab.member(ROLE.viewer),
      await lab.stranger(),
    ];
    for (const call of ["GET project_statistics", "POST make_global_report", "POST make_report"]) {
      const send = (user) =>
        user.raw(call.split(" ")[0], `/ra/${call.split(" ")[1]}?id_project=${projectId}`);
      await assertRefused(send(guest), 403, call);
      await assertRefused(send(stranger), 404, call);
      const answer = await send(viewer);
      await answer.bytes();
      assert.equal(answer.status, 200, call);
    }
    await assertRefused(stranger.raw("POST", "/ra/make_report", { id_examination: sampleId }), 404);
  });
}
