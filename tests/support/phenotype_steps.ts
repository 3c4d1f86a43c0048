import assert from "node:assert/strict";
import { conditionOf } from "../../genomics/simulate/demo_conditions.ts";

/** Ranks a sample by its patient's terms, and then by its own. */
export async function phenotypeSteps(t, lab) {
  const { api } = lab.owner;
  const sampleId = await lab.addSample("Ranked", lab.randomCalls(3, 150));
  const unsorted = await lab.rows({ sampleId });
  const callIds = unsorted.map(({ callId }) => callId);
  const ranked = (query) => lab.rows({ sampleId, sortBy: "phenotypeRank", ...query });
  const ranks = (sampleIds = [sampleId]) => api.call("POST /phenotype_ranks", { sampleIds, callIds });
  const matchIn = (symbol) =>
    api.call("GET /phenotype_match", {
      sampleId,
      variantId: unsorted.find(({ gene, geneConsequences }) =>
        gene === symbol && geneConsequences.length === 1
      )
        .variantId,
    });
  const signs = (gene) => conditionOf(gene).signs.map(({ id }) => ({ hpoId: id }));

  await t.step("without HPO terms it says so, and the sort hides nothing", async () => {
    const answer = await ranks();
    assert.match(answer.samples[0].reason, /Neither the sample nor its patient has HPO terms/);
    assert.deepEqual(answer.ranks, []);
    assert.equal((await ranked()).length, unsorted.length);
  });

  await t.step("the grid is in the order of the scores shown, by the patient's terms", async () => {
    const { patientCard } = await api.call("POST /patient_card", { patientCard: { hpo: signs("SHAM2") } });
    await api.call("PUT /examination", { sampleId, patientId: patientCard.patientId });
    const answer = await ranks();
    assert.partialDeepStrictEqual(answer.samples, [{ source: "patient", reason: null }]);
    const scoreOf = new Map(answer.ranks.map(({ callId, score }) => [callId, score]));
    for (const [sortOrder, sign] of [["ascending", -1], ["descending", 1]]) {
      const rows = await ranked({ sortOrder });
      assert.deepEqual(new Set(rows.map(({ callId }) => callId)), new Set(callIds));
      assert.ok(rows.pop().unannotated);
      const scores = rows.map(({ callId }) => scoreOf.get(callId));
      assert.ok(new Set(scores).size > 15);
      assert.ok(scores.slice(1).every((score, index) => sign * (score - scores[index]) > -1e-9), `${scores}`);
    }
    const fitting = answer.ranks.filter(({ fit }) => fit === 1).map(({ gene }) => gene);
    assert.deepEqual([...new Set(fitting)], ["SHAM2"]);
  });

  await t.step(
    "the sample's own terms win, and each is shown with the gene's term and their ancestor",
    async () => {
      await api.call("PUT /examination", { sampleId, hpo: [signs("MOCK1")[0], signs("FAUX2")[0]] });
      const { phenotype, rank, matches } = await matchIn("MOCK2");
      assert.equal(phenotype.source, "sample");
      assert.ok(rank.fit > 0 && rank.fit < 0.5);
      assert.deepEqual(matches.map((match) => Object.values(match).map((term) => term?.name)), [
        ["Breast carcinoma", "Colon cancer", "Neoplasm"],
        ["Left ventricular hypertrophy", undefined, undefined],
      ]);
    },
  );

  await t.step("no score is given for the calls of another sample", async () => {
    const other = await lab.addSample("Other", []);
    await api.call("PUT /examination", { sampleId: other, hpo: signs("MOCK1") });
    assert.deepEqual((await ranks([other])).ranks, []);
    assert.equal((await ranks([other, sampleId])).ranks.length, callIds.length - 1);
    assert.equal((await ranked({ sampleIds: [other, sampleId] })).length, callIds.length);
  });
}
