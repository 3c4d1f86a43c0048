import assert from "node:assert/strict";
import { startReviewLab } from "../../tests/support/review_fixture.ts";

Deno.test("a sample that signed out an MNV has signed out each of its bases, in both lists of carriers", async () => {
  await using lab = await startReviewLab();
  const { api } = lab.owner;
  const project = await lab.addProject("Genome");
  const sampleId = await lab.addSample("S1", [lab.substitution("chr1", 1000, 2)], project);
  const [mnv] = await lab.rows({ sampleId });
  const [{ variantId }] = await lab.rows({ sampleId, filter: { splitMnv: true } });
  const marks = async () => [
    (await api.call("GET /varsfreq", { variantId, which: "subj", whichid: 2 })).freqRows[0].signedOut,
    (await api.call("POST /var_carriers", { variantId, analysisType: 2 })).carriers[0].reported,
  ];

  assert.deepEqual(await marks(), [false, false]);
  await api.call("POST /sign_out_vars", { sampleId, variantIds: [mnv.variantId] });
  assert.deepEqual(await marks(), [true, true]);
});
