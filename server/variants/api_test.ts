import assert from "node:assert/strict";
import { classesApi } from "../../contract/api/classes.ts";
import { filtersApi } from "../../contract/api/filters.ts";
import { panelsApi } from "../../contract/api/panels.ts";
import { VariantDetail, VariantPage, variantsApi } from "../../contract/api/variants.ts";
import { ROLE } from "../../contract/roles.ts";
import { startReviewLab } from "../../tests/support/review_fixture.ts";
import { variantRows } from "./variant_rows.ts";

Deno.test("variant review", async (t) => {
  await using lab = await startReviewLab();
  const { api, raw, actor } = lab.owner;
  const { projectId, workflowId } = lab;
  const exon = lab.panel.regions.find(({ name }) => name === "FAUX4_ex2");
  const deletion = { ...lab.substitution("chr3", 500, 6), alt: lab.substitution("chr3", 500).ref };
  const calls = [
    ...lab.demoCalls(0).filter(({ contig }) => contig !== "chr4"),
    { ...deletion, filter: "LowQual", depth: null, vaf: null },
  ];
  const sampleId = await lab.addSample("S1", calls);
  const wire = async (body) =>
    await (await raw("POST", "/ra/vars", { id_examination: sampleId, ...body })).json();
  const why = (text, filter) => api.call("POST /vars_why", { sampleId, text, filter });
  const all = await lab.rows({ sampleId });
  const [splice] = all;
  const { variantId } = splice;

  await t.step("answers in the wire's names, pathogenic first", async () => {
    const { vars, total, polyt_data, cnv_data } = await wire({ perPage: 5, cufi: null, selected_exams: [] });
    assert.deepEqual([vars.length, total, polyt_data, cnv_data], [5, calls.length, [], []]);
    assert.partialDeepStrictEqual(vars[0], {
      a_4: "MOCK1",
      a_2: "splice_donor_variant",
      a_3: "HIGH",
      clinvar_value: 5,
      sample_id: "S1",
      freq: 0.5,
      f_proj: 1,
      e_wf2: 1,
      f_wf1: null,
      gene_inheritance: "AD",
      var_status: 0,
    });
    const page = await api.call("POST /vars", { sampleId, pageSize: 1000 });
    assert.deepEqual(VariantPage.parse(page), page);
    assert.partialDeepStrictEqual(all.find((row) => row.contig === "chr3" && row.position < 600), {
      filterText: "LowQual: Low call quality",
      depth: null,
      consequence: "intergenic_variant",
    });
  });

  await t.step("takes a filter inline, by id, as text, or in the older layout", async () => {
    const total = async (body) => (await wire(body)).total;
    const rare = await total({ cufi: 2 });
    assert.ok(rare > 0 && rare < all.length);
    for (const cufi of ["2", { id_cufi: 2, cufi_name: "x" }]) {
      assert.equal(await total({ cufi, selected: "b" }), rare);
    }
    for (
      const cufi of [{}, "", { read_depth: 500 }, { id_cufi: 2, full_yes: true }, { id_cufi: 2, impacts: [] }]
    ) {
      assert.equal(await total({ cufi }), all.length);
    }
    assert.equal(await total({ cufi: 2, selected: "x" }), all.length);
    assert.equal(await total({ cufi: { cufi_yes: false, full_yes: false } }), all.length);
    assert.equal(await total({ cufi: { chb_freq_vcf: 1, freq_vcf: "50,1" } }), 1);
    assert.equal(await total({ cufi: { gnomad_af: 0.01 } }), all.filter((row) => row.maxAf <= 0.01).length);
    assert.equal((await wire({ cufi: 2 })).cufi_name, "Rare candidates");
    const { clinvar, acmgSignatures, iclasses } = await lab.owner.api.call("GET /", {});
    for (
      const [field, rows] of Object.entries({
        clinvar,
        acmgClasses: acmgSignatures,
        internalClasses: iclasses,
      })
    ) {
      const [byRow, byValue] = [rows.at(-1), 5].map((one) =>
        lab.rows({ sampleId, filter: { [field]: [one] } })
      );
      assert.deepEqual(await byRow, await byValue);
    }
  });

  await t.step("tab b without a filter takes the workflow's default", async () => {
    for (const cufi of [undefined, null, {}]) {
      assert.equal((await wire({ selected: "b", cufi })).cufi_name, "Rare candidates");
    }
    assert.equal((await wire({ selected: "b", cufi: 1 })).total, all.length);
  });

  await t.step("refuses an invalid query by the field's name", async () => {
    const cases = {
      "cufi.freq_vcf": { cufi: { freq_vcf: 150 } },
      "cufi.read_depth": { cufi: { chb_read_depth: true, read_depth: null } },
      "cufi.gnomad_max_af": { cufi: { chb_gnomad_max_af: true, gnomad_max_af: 0 } },
      "cufi.impacts.0": { cufi: { impacts: ["SEVERE"] } },
      "cufi.clinvar.0": { cufi: { clinvar: [9] } },
      "cufi ": { cufi: [] },
      "sorting_prop": { sorting_prop: "colour" },
      "perPage": { perPage: 0 },
      "The search text": { search_vars_by_select: 1, search_vars_by_value: "here" },
      "Select item for filtering first.": { search_vars_by_value: "MOCK1" },
    };
    for (const [field, body] of Object.entries(cases)) {
      const { error } = await wire(body);
      assert.ok(error?.code === "invalid" && error.message.startsWith(field), `${field}: ${error?.message}`);
    }
  });

  await t.step("sorts by either spelling and by the numbered options", async () => {
    const first = async (body) => (await wire(body)).vars[0];
    const commonest = Math.max(...all.map((row) => row.maxAf));
    for (const sorting_prop of ["a_44", "maxAf", "max_af"]) {
      assert.equal((await first({ sorting_prop, sorting_ord: "DESC" })).a_44, commonest);
    }
    assert.equal((await first({ sorting_prop: 1, sorting_ord: null })).clinvar_value, 5);
    assert.equal((await first({ sorting_prop: 99 })).id_var, Math.min(...all.map((row) => row.variantId)));
  });

  await t.step("searches by position, dbSNP, gene and id", async () => {
    const found = async (field, text) =>
      (await wire({ search_vars_by_select: field, search_vars_by_value: text })).vars.map((row) =>
        row.id_var
      );
    const { position, ref, alt } = splice;
    for (const text of [`1:${position}`, position, `chr1-${position}-${ref}-${alt}`]) {
      assert.deepEqual(await found("Position", text), [variantId]);
    }
    assert.equal((await found(1, "chr3:503")).length, 1, "a deletion is at the bases that it removes");
    assert.deepEqual(await found(2, splice.dbsnp.toUpperCase()), [variantId]);
    assert.deepEqual(await found("id_var", variantId), [variantId]);
    assert.equal((await found("a_4", "mock1")).length, all.filter((row) => row.gene === "MOCK1").length);
    assert.deepEqual(await found(3, "COSV1"), []);
  });

  await t.step("says which pathogenic variants a filter hides, and by what rule", async () => {
    const page = await api.call("POST /vars", {
      sampleId,
      filter: { impacts: ["LOW"], abqOn: true, abq: 10 },
    });
    assert.deepEqual(page.hiddenPathogenic[0], { variant: splice, hiddenBy: ["Impact: LOW"] });
  });

  await t.step("says why something is not shown", async () => {
    assert.match(
      (await why(splice.dbsnp, { depthOn: true, depthMin: 200 })).message,
      /hides 1: Depth at least 200\.$/,
    );
    assert.match((await why("mock1")).message, /hides none/);
    assert.match(
      (await why("FAUX4")).message,
      /no call for FAUX4 in this sample\. The sample has no alignments/,
    );
    assert.match((await why("chr4:10")).message, /outside the workflow's targets/);
    assert.equal((await why(`4:${exon.start - 100}-${exon.start}`)).site.bases, 101);
    assert.match((await why("NOSUCH1")).message, /not a gene of the reference/);
    assert.match((await why("chr9:10")).message, /reference has no chr9/);
    assert.match((await why("rs1")).message, /Give its position/);
  });

  await t.step("gives the evidence on a call", async () => {
    const detail = await api.call("GET /var_detail", { sampleId, variantId });
    assert.deepEqual(VariantDetail.parse(detail), detail);
    const installed = Object.fromEntries(detail.sources.map((source) => [source.kind, source.installed]));
    assert.partialDeepStrictEqual(installed, { clinvar: true, cosmic: false });
    const { anots } = await api.call("POST /anots", { variantId });
    assert.deepEqual(anots.map((row) => row.shown), [true, false]);
    const missense = all.find((row) => row.predictor);
    const { predictors_data: scores } = await (await raw("GET", missense.predictorLink)).json();
    assert.ok(scores.length > 0);
    assert.equal(missense.mutpred, scores.find((one) => one.predictor === "MutPred")?.raw_score ?? null);
    const [{ kinds }] = (await wire({})).not_installed;
    assert.ok(kinds.includes("cosmic") && !kinds.includes("clinvar"));
  });

  await t.step("exports the grid's rows or all as a spreadsheet", async () => {
    const sizes = [];
    for (const kind of [1, 2]) {
      const response = await api.fetch("POST /vars", { sampleId, filter: 2, export: kind });
      assert.match(response.headers.get("Content-Disposition"), /variants_S1\.xlsx/);
      sizes.push((await response.bytes()).length);
    }
    assert.ok(sizes[0] < sizes[1]);
  });

  await t.step("Split MNV shows each base with its own annotation, and one can be preselected", async () => {
    const mnv = lab.substitution("chr4", exon.start + 20, 3);
    const query = { sampleId: await lab.addSample("MNV", [mnv]) };
    const bases = await lab.rows({ ...query, filter: { splitMnv: true } });
    assert.deepEqual(bases.map((row) => row.position - mnv.position), [0, 1, 2]);
    assert.ok(bases.every((row) => /^c\.\d+[ACGT]>[ACGT]$/.test(row.hgvsc) && row.partOf.endsWith(mnv.alt)));
    assert.deepEqual((await lab.rows(query)).map((row) => row.variantType), ["MNV"]);
    await api.call("POST /preselect_vars", { ...query, variantIds: [bases[1].variantId] });
    assert.deepEqual((await lab.rows({ ...query, tab: "p" })).map((row) => row.callId), [bases[1].callId]);
  });

  await t.step(
    "a known pathogenic base within a multi-base substitution is pointed out, and found",
    async () => {
      const after = lab.substitution(splice.contig, splice.position + 1);
      const mnv = {
        ...after,
        position: splice.position,
        ref: splice.ref + after.ref,
        alt: splice.alt + after.alt,
      };
      const query = { sampleId: await lab.addSample("Joined", [mnv]), filter: 4 };
      const { total, hiddenPathogenic: [hidden] } = await api.call("POST /vars", query);
      assert.deepEqual([total, hidden.variant.variantId], [0, variantId]);
      assert.match(hidden.hiddenBy[0], /Split MNV/);
      assert.match(
        (await api.call("POST /vars_why", { ...query, text: splice.dbsnp })).message,
        /has 1 call.*Split MNV/,
      );
      const { unreported } = await api.call("POST /sign_out_preview", query);
      assert.deepEqual(unreported.map((one) => one.variantId), [variantId]);
    },
  );

  await t.step("a filter that names an HPO term by its id also exports and signs out", async () => {
    const term = (await api.call("GET /hpo", {})).hpo.find(({ hpoGenes }) => hpoGenes.includes("MOCK1"));
    const query = { sampleId: await lab.addSample("HPO", calls), filter: { hpoTerms: [term.hpoId] } };
    const exported = await (await api.fetch("POST /export", { ...query, format: "jsonl" })).text();
    assert.equal(exported.trimEnd().split("\n").length, (await lab.rows(query)).length);
    const { fingerprint, filterRules, warnings } = await api.call("POST /sign_out_preview", query);
    assert.match(filterRules[0], new RegExp(term.hpoId));
    assert.match(warnings[0], /but the report leaves them out: MOCK1/);
    await api.call("PATCH /sign_out_vars", { ...query, fingerprint });
  });

  await t.step("keeps grid settings for each user", async () => {
    await api.call("POST /user_setup", { gridSize: "XL" });
    await api.call("POST /user_setup", { gridColumns: ["gene"], gridSize: null });
    assert.deepEqual(await api.call("GET /user_setup", {}), {
      gridSize: "XL",
      gridPageSize: 20,
      gridColumns: ["gene"],
      somaticGridColumns: [],
    });
    assert.equal((await (await lab.member(ROLE.guest)).api.call("GET /user_setup", {})).gridSize, "L");
  });

  await t.step("every call holds its role level and the workspace's walls", async () => {
    const { filterId } = await api.call("POST /cufi", { filter: { filterName: "Ours" } });
    const { panel: { panelId } } = await api.call("POST /pseudopanels", { name: "Ours", genes: ["MOCK1"] });
    const ours = {
      sampleId,
      variantId,
      variantIds: [variantId],
      workflowId,
      filterId,
      chosenFilterId: filterId,
      panelId,
    };
    const input = {
      ...ours,
      variants: [{ variantId }],
      filter: { filterId },
      filterLocked: true,
      classValueA: 3,
      cnvId: 1,
      slot: "A",
      value: 3,
    };
    const rest = { text: "MOCK1", acData: "MO", name: "Theirs", genes: ["MOCK1"], sharing: false };
    const ownDataOnly = /user_setup|partner_sharing|pseudopanel_import|(GET|POST) \/pseudopanels/;
    const stranger = await lab.stranger();
    await lab.addProject("Theirs", { user: stranger });
    const below = {
      2: await lab.member(ROLE.guest),
      4: await lab.member(ROLE.viewer),
      9: await lab.member(ROLE.analyst),
    };
    for (
      const [call, { access }] of Object.entries({
        ...variantsApi,
        ...filtersApi,
        ...classesApi,
        ...panelsApi,
      })
    ) {
      const body = call.startsWith("GET") ? { ...ours, ...rest } : { ...input, ...rest };
      const writes = !/^GET|\/vars|anots/.test(call);
      if (access !== "user") {
        assert.ok(access >= (writes ? ROLE.analyst : ROLE.viewer), call);
        await assert.rejects(below[access].api.call(call, body), { status: 403 }, call);
      }
      if (ownDataOnly.test(call)) continue;
      await assert.rejects(stranger.api.call(call, body), { status: 404 }, call);
      if (/anots|predictors|change_interpretation/.test(call)) {
        await assert.rejects(stranger.api.call(call, { ...body, sampleId: null }), { status: 404 }, call);
      }
    }
    assert.deepEqual((await stranger.api.call("GET /pseudopanels", {})).panels, []);
    assert.ok((await stranger.api.call("GET /cufi", {})).savedFilters.every((filter) => filter.builtIn));
  });

  await t.step(
    "preselection survives a re-run, and tells of a variant that is no longer called",
    async () => {
      const other = all.find((row) => row.filterText);
      await assert.rejects(
        api.call("POST /preselect_vars", { sampleId }),
        /No variants are selected for the Preselect\./,
      );
      await assert.rejects(api.call("POST /preselect_vars", { sampleId, variantIds: [999_999] }), {
        status: 404,
      });
      const selected_vars = [{ id_var: variantId }, String(other.variantId)];
      const answer = await raw("POST", "/ra/preselect_vars", {
        id_project: projectId,
        id_examination: sampleId,
        selected_vars,
      });
      assert.equal((await answer.json()).preselected_count, 2);

      await lab.rerun(sampleId, calls.slice(0, -1));
      const page = await api.call("POST /vars", { sampleId, tab: "p", filter: { impacts: ["LOW"] } });
      assert.deepEqual(page.variants.map((row) => [row.variantId, row.selectionState]), [[variantId, 1]]);
      assert.deepEqual(page.preselectedWithoutCall.map((row) => row.variantId), [other.variantId]);
      await assert.rejects(
        variantRows(lab.services.db, actor, sampleId, [other.variantId]),
        /has no variant/,
      );
      await api.call("PUT /preselect_vars", { sampleId, variantIds: [other.variantId] });
      assert.deepEqual((await api.call("POST /vars", { sampleId })).preselectedWithoutCall, []);
    },
  );

  await t.step("tab s lists the sign-out in force, which also stops preselecting", async () => {
    await api.call("POST /change_interpretation", { variantId, classValueA: 5 });
    await api.call("POST /sign_out_vars", { projectId, sampleId, variantIds: [variantId] });
    assert.deepEqual((await lab.rows({ sampleId, tab: "s" })).map((row) => row.selectionState), [2]);
    await assert.rejects(
      api.call("PUT /preselect_vars", { sampleId, variantIds: [variantId] }),
      /already signed out/,
    );
    await api.call("PUT /sign_out_vars", { projectId, sampleId });
    assert.deepEqual(await lab.rows({ sampleId, tab: "s" }), []);
  });
});
