import assert from "node:assert/strict";
import { ROLE } from "../../contract/roles.ts";
import { startReviewLab } from "../../tests/support/review_fixture.ts";
import { addTypedProject } from "../../tests/support/typed_project.ts";

Deno.test("saved filters, pseudopanels and pickers", async (t) => {
  await using lab = await startReviewLab();
  const { workflowId, owner } = lab;
  const { api, raw } = await lab.member(ROLE.analyst);
  const sampleId = await lab.addSample("S1", lab.demoCalls(0));
  const genesUnder = async (filter) =>
    [...new Set((await lab.rows({ sampleId, filter })).map((row) => row.gene))].sort();
  const defaultId = async () => (await api.call("GET /cufi", { workflowId })).defaultFilterId;
  let filterId;

  await t.step("the built-in filters are locked, and none has an in-house threshold", async () => {
    const { savedFilters } = await api.call("GET /cufi", { workflowId });
    assert.ok(
      savedFilters.every((one) => one.filterLocked && !one.labFrequencyOn && !one.projectFrequencyOn),
    );
    const filter = savedFilters.find((one) => one.filterDefault);
    const page = await api.call("POST /vars", { sampleId, filter });
    assert.deepEqual([page.filterName, page.hiddenPathogenicCount], ["Rare candidates", 0]);
    await assert.rejects(api.call("DELETE /cufi", { filterId: 1 }), /locked/);
    await assert.rejects(owner.api.call("PUT /cufi", { filterId: 2, filterLocked: false }), /built in/);
    const copy = await api.call("POST /cufi", { filter: { ...filter, filterName: "Copy" }, saveAsNew: true });
    assert.equal(copy.savedFilters.at(-1).filterLocked, false);
  });

  await t.step(
    "a tumour's default shows faint and non-coding calls, and Fastgen takes a lowest VAF",
    async () => {
      const project = await addTypedProject(lab, "Fastgen", "somatic", "amplicon");
      const calls = [0.005, 0.02].map((vaf, index) => ({
        ...lab.substitution("chr1", 1000 + index * 50),
        vaf,
        depth: 2000,
      }));
      const tumour = await lab.addSample("T1", calls, project);
      const page = (more) => api.call("POST /vars", { sampleId: tumour, tab: "b", ...more });
      assert.partialDeepStrictEqual(await page({}), { filterName: "Somatic candidates", total: 2 });
      assert.partialDeepStrictEqual(await page({ fastrasFreq: 1 }), {
        total: 1,
        filterRules: ["VAF at least 1%"],
      });
      assert.equal((await page({ fastrasFreq: 1, tab: "x" })).total, 2);
      assert.equal((await page({ fastrasFreq: 100, sampleId })).filterName, "Rare candidates");
    },
  );

  await t.step("saves as new, then over", async () => {
    const cufi = { id_cufi: null, cufi_name: "Mine", genes: ["mock1"] };
    const created = await (await raw("POST", "/ra/cufi", { cufi })).json();
    filterId = created.cufi_insert;
    assert.equal(created.message, "New filter is ready.");
    assert.deepEqual(created.l_cufis.at(-1), { id_cufi: filterId, cufi_name: "Mine", cufi_lock: false });
    assert.deepEqual(await genesUnder(filterId), ["MOCK1"]);
    const saved = await api.call("POST /cufi", { filter: { filterId, genes: ["FAUX1"] } });
    assert.deepEqual([saved.message, saved.newFilterId], ["Filter was saved", null]);
    assert.deepEqual(await genesUnder(filterId), ["FAUX1"]);
    await assert.rejects(api.call("POST /filter_save", { filter: {}, name: "MINE" }), { status: 409 });
    await assert.rejects(api.call("POST /cufi", { filter: {} }), /Please input name/);
  });

  await t.step("only an owner locks, and a locked filter stays as it is", async () => {
    await assert.rejects(api.call("POST /cufi", { filter: { filterId, filterLocked: true } }), {
      status: 403,
    });
    await owner.api.call("PUT /cufi", { filterId, filterLocked: true });
    await assert.rejects(api.call("POST /cufi", { filter: { filterId, genes: [] } }), /cannot be saved over/);
    await assert.rejects(api.call("DELETE /cufi", { filterId }), /cannot be deleted/);
    await owner.api.call("PUT /cufi", { filterId, filterLocked: false });
  });

  await t.step("deleting a workflow's default brings the built-in one back", async () => {
    await (await raw("PATCH", "/ra/cufi", { cufi_selected: { id_cufi: filterId }, id_workflow: workflowId }))
      .json();
    assert.equal(await defaultId(), filterId);
    await api.call("DELETE /cufi", { filterId });
    assert.equal(await defaultId(), 2);
    await assert.rejects(genesUnder(filterId), { status: 404 });
  });

  await t.step("finds genes from two characters on", async () => {
    const found = async (acData) => (await api.call("GET /ac", { acType: "l_gene", acData })).geneOptions;
    assert.deepEqual(await found("mo"), ["MOCK1", "MOCK2", "MOCK3", "MOCK4"]);
    assert.deepEqual(await found("m"), []);
    assert.deepEqual(await found("mock3, MOCK; Mock1 nope"), ["MOCK1", "MOCK3"]);
  });

  await t.step("an HPO term adds its genes, also when given by id alone", async () => {
    const { hpo: [broad] } = await api.call("GET /hpo", {});
    assert.deepEqual((await api.call("GET /hpo", { search: broad.hpoTermName })).hpo[0], broad);
    const genes = await genesUnder({ hpoTerms: [broad.hpoId] });
    assert.ok(genes.length > 0);
    assert.deepEqual(genes, await genesUnder({ genes: broad.hpoGenes }));
    await assert.rejects(genesUnder({ hpoTerms: ["HP:1"] }), /HP:1 is not a term/);
  });

  await t.step(
    "a pseudopanel refuses unknown symbols, has versions, and still filters once retired",
    async () => {
      const list = await api.call("POST /pseudopanel_import", { content: btoa("mock1\n1-Mar\nNOPE") });
      assert.deepEqual([list.genes, list.problems.map(({ cause }) => cause)], [["MOCK1"], [
        "date",
        "unknown",
      ]]);
      await assert.rejects(
        api.call("POST /pseudopanels", { name: "P", genes: ["MOCK1", "NOPE"] }),
        /NOPE is not a gene/,
      );
      const { panel: { panelId } } = await api.call("POST /pseudopanels", {
        name: "P",
        genes: ["mock1", "NOPE"],
        keepUnknown: true,
      });
      await api.call("PUT /pseudopanels", { panelId, version: 1, genes: ["MOCK1", "FAUX1"] });
      await assert.rejects(
        api.call("PUT /pseudopanels", { panelId, version: 1, genes: ["MOCK2"] }),
        /saved version 2/,
      );
      const { versions: [latest] } = await api.call("GET /pseudopanel_history", { panelId });
      assert.partialDeepStrictEqual(latest, { version: 2, added: ["FAUX1"], removed: ["NOPE"] });

      await api.call("PATCH /pseudopanels", { panelId, retired: true });
      assert.deepEqual((await api.call("GET /pseudopanels", {})).panels, []);
      assert.deepEqual(await genesUnder({ panelIds: [panelId], genes: ["MOCK2"] }), [
        "FAUX1",
        "MOCK1",
        "MOCK2",
      ]);
      const { filterRules } = await api.call("POST /vars", { sampleId, filter: { panelIds: [panelId] } });
      assert.deepEqual(filterRules, ["Genes: pseudopanel P (version 2)"]);
    },
  );
});
