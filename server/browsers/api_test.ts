import assert from "node:assert/strict";
import { ROLE } from "../../contract/roles.ts";
import { STATUS } from "../../contract/statuses.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { startReviewLab } from "../../tests/support/review_fixture.ts";
import { withAnnotations } from "../call_sets/read_annotations.ts";
import { jsonb } from "../db/database.ts";

Deno.test("the browsers", async (t) => {
  await using lab = await startReviewLab();
  const { api } = lab.owner;
  const { db } = lab.services;
  const { workflowId } = await api.call("POST /workflows", {
    workflowName: "Tumours",
    reference: "demo",
    analysisType: ANALYSIS_TYPE.somatic,
    targets: { filename: "targets.bed", content: btoa("chr1\t10\t20\n") },
  });
  const tumours = await api.call("POST /projects", {
    name: "Biopsies",
    newWorkflowId: workflowId,
    newTechnologyId: 1,
  });
  // More calls than are indexed at once.
  const many = await lab.addSample("Many", lab.randomCalls(1, 2100), { pass: false });
  const anna = await lab.addSample("Anna-1", lab.demoCalls(0));
  const tumour = await lab.addSample("Tumour", lab.demoCalls(0), tumours);
  await lab.owner.upload(lab.projectId, "Half_R1.fastq", "@r\nACGT\n+\nIIII\n");
  const [splice] = await lab.rows({ sampleId: anna });
  const { patientCard: { patientId } } = await api.call("POST /patient_card", {
    patientCard: { surname: "Dvořáková", name: "Anna", gender: "W", diagnose1: "Časná katarakta" },
  });
  await api.call("PUT /examination", { sampleId: anna, patientId });

  const search = (query, user = lab.owner) => user.api.call("POST /varsall", { pageSize: 1000, ...query });
  const exams = async (query, user = lab.owner) =>
    (await user.api.call("POST /br_exams", query)).samples.map(({ sampleName }) => sampleName).join(" ");

  /** The index against a plain count of the current calls. */
  async function assertWhole() {
    const calls = await db.selectFrom("samples as s").innerJoin("calls as c", "c.callSetId", "s.callSetId")
      .select(["s.id", "c.variantId"]).distinct().execute();
    const expected = Map.groupBy(calls, ({ id, variantId }) => `${variantId} ${id === tumour ? 1 : 2}`);
    const listed = [];
    for (let page = 1, total = 1; listed.length < total; page++) {
      const found = await search({ page });
      total = found.total;
      listed.push(...found.variants.map((row) => `${row.variantId} ${row.analysisType} ${row.sampleCount}`));
      if (total === 0) break;
    }
    assert.deepEqual(listed.sort(), [...expected].map(([key, { length }]) => `${key} ${length}`).sort());
  }

  await t.step(
    "every variant is listed once for each kind of analysis, also when searches race",
    async () => {
      await Promise.all([search({ pageSize: 1 }), search({ pageSize: 1 })]);
      await assertWhole();
    },
  );

  await t.step("a variant is found by each of its names, with the grid's n/N", async () => {
    const { contig, position, ref, alt, dbsnp, gene, transcript, hgvsc, variantId } = splice;
    const bare = contig.replace("chr", "");
    const texts = [gene.toLowerCase(), dbsnp, hgvsc, `${gene} ${hgvsc}`, `${transcript}:${hgvsc}`];
    texts.push(
      `${contig}:${position}`,
      `${bare}-${position}-${ref}-${alt}`,
      `NC_00000${bare}.11:g.${position}${ref}>${alt}`,
    );
    for (const searchText of texts) {
      const rows = (await search({ searchText })).variants.filter((row) => row.variantId === variantId);
      assert.deepEqual(rows.map((row) => `${row.analysisType} ${row.carrierCount}/${row.testedCount}`), [
        "2 1/1",
        "1 0/0",
      ], searchText);
    }
    assert.equal((await search({ searchText: `OTHER1 ${hgvsc}` })).total, 0);
  });

  await t.step("every gene and transcript of a call finds it, and is the one shown", async () => {
    const keys = await db.selectFrom("annotations").select(["variantId", "annotationVersion"])
      .orderBy("variantId").execute();
    const stored = (await withAnnotations(db, keys)).map(([{ variantId }, detail]) => ({
      variantId,
      detail,
    }));
    const others = stored.flatMap(({ variantId, detail: { transcripts: [shown, ...rest] } }) =>
      rest.filter(({ hgvsp }) => hgvsp && hgvsp !== shown.hgvsp).map((effect) => ({
        variantId,
        shown,
        effect,
      }))
    );
    const kinds = Map.groupBy(
      others,
      ({ shown, effect }) => `${shown.gene === effect.gene} ${effect.consequences[0]}`,
    );
    assert.ok(kinds.size >= 3);
    for (const [{ variantId, effect: { gene, transcript, hgvsc, hgvsp } }] of kinds.values()) {
      for (const searchText of [`${transcript}:${hgvsc}`, `${gene} ${hgvsp}`]) {
        const row = (await search({ searchText })).variants.find((row) => row.variantId === variantId);
        assert.deepEqual([row?.gene, row?.hgvsp], [gene, hgvsp], searchText);
      }
    }
    const inGene = stored.filter(({ detail }) => detail.genes.some(({ gene }) => gene === "FABL2"));
    assert.equal((await search({ searchText: "FABL2", analysisType: 2 })).total, inGene.length);
  });

  await t.step("a class stays with its kind of analysis, and comes first", async () => {
    await api.call("POST /change_interpretation", {
      sampleId: anna,
      variantId: splice.variantId,
      classValueA: 5,
    });
    const { variants } = await search({ classGroup: "classified" });
    assert.deepEqual(variants.map((row) => [row.variantId, row.analysisType, row.classA]), [[
      splice.variantId,
      2,
      5,
    ]]);
    assert.deepEqual((await search({ pageSize: 1 })).variants, variants);
  });

  await t.step("carriers lead to their patients, and include who has the base within an MNV", async () => {
    const carriers = async ({ variantId }, analysisType) =>
      (await api.call("POST /var_carriers", { variantId, analysisType })).carriers;
    const [first] = await carriers(splice, 2);
    assert.deepEqual([first.sampleName, first.patientId, first.patientName], [
      "Anna-1",
      patientId,
      "Dvořáková Anna",
    ]);
    assert.deepEqual((await carriers(splice, 1)).map(({ sampleName }) => sampleName), ["Tumour"]);
    const base = (await search({})).variants.find(({ mnvCount, sampleCount }) => mnvCount === sampleCount);
    assert.notEqual((await carriers(base, 2))[0].calledVariantId, base.variantId);
  });

  await t.step("samples are found by each criterion, and sorted and paged", async () => {
    await api.call("PUT /examination", {
      sampleId: tumour,
      indication: "Lung cancer",
      personName: "Jiří Malý",
    });
    await db.updateTable("patients").set({ hpo: jsonb([{ hpoId: "HP:0001250", hpoTermName: "Seizure" }]) })
      .execute();
    await db.updateTable("sampleDetails").set({
      icd11: jsonb([{ icd11Code: "2C25.0", icd11Search: "Adenocarcinoma" }]),
    })
      .where("sampleId", "=", tumour).execute();
    await db.updateTable("samples").set({ createdAt: "2020-03-01T23:59:00Z" }).where("id", "=", many)
      .execute();
    const cases = [
      [{}, "Half Tumour Anna-1 Many"],
      [{ name: "BIOPS tum" }, "Tumour"],
      [{ name: "%" }, ""],
      [{ patient: "anna dvorak" }, "Anna-1"],
      [{ patient: "maly" }, "Tumour"],
      [{ workflowId }, "Tumour"],
      [{ status: [STATUS.missingData] }, "Half"],
      [{ from: "1. 3. 2020", to: "2020-03-01" }, "Many"],
      [{ diagnosis: "casna" }, "Anna-1"],
      [{ diagnosis: "hp:0001250" }, "Anna-1"],
      [{ diagnosis: "2c25" }, "Tumour"],
      [{ diagnosis: "cancer lung" }, "Tumour"],
      [{ gene: "mock1" }, "Tumour Anna-1 Many"],
      [{ gene: "MOCK1", geneMode: "tested" }, "Half Anna-1 Many"],
      [{ gene: "MOCK1", geneMode: "pathogenic", name: "-1" }, "Anna-1"],
      [{ gene: "ABSENT1", geneMode: "pathogenic" }, ""],
      [{ sortBy: "patient", pageSize: 2 }, "Anna-1 Tumour"],
      [{ sortBy: "sample", sortOrder: "descending", pageSize: 3, page: 9 }, "Anna-1"],
    ];
    for (const [query, names] of cases) assert.equal(await exams(query), names, JSON.stringify(query));
    await assert.rejects(exams({ from: "2021-01-02", to: "2021-01-01" }), /is after the last/);

    const { samples } = await api.call("POST /br_exams", { gene: "MOCK1", geneMode: "tested" });
    const { total } = await api.call("POST /vars", {
      sampleId: many,
      searchField: "gene",
      searchText: "MOCK1",
    });
    assert.equal(samples[0].geneFindings[0].variantCount, null);
    assert.deepEqual(samples[2].geneFindings, [{
      gene: "MOCK1",
      tested: true,
      variantCount: total,
      cnvCount: 0,
    }]);
  });

  await t.step("a gene is also hit by a CNV, and is pathogenic by the lab's own class", async () => {
    const { gene, variantId } = (await lab.rows({ sampleId: anna })).findLast((row) =>
      row.gene && row.gene !== "MOCK1"
    );
    const pathogenic = (gene) => exams({ gene, geneMode: "pathogenic", patient: "anna" });
    assert.equal(await pathogenic(gene), "");
    await api.call("POST /change_interpretation", { sampleId: anna, variantId, classValueB: 4 });
    assert.equal(await pathogenic(gene), "Anna-1");

    const { id: cnvId } = await db.insertInto("cnvs")
      .values({ assembly: "Demo1", contig: "1", firstBase: 1, lastBase: 9, kind: "deletion" })
      .returning("id").executeTakeFirstOrThrow();
    await db.insertInto("cnvResults").values({ sampleId: anna, assessment: jsonb({}), genes: [] })
      .onConflict((conflict) => conflict.doNothing()).execute();
    await db.insertInto("cnvCalls").values({ sampleId: anna, cnvId, detail: jsonb({ genes: ["C9orf72"] }) })
      .execute();
    const { samples } = await api.call("POST /br_exams", { gene: "c9orf72" });
    assert.deepEqual(samples.map(({ geneFindings }) => geneFindings), [[{
      gene: "C9ORF72",
      tested: false,
      variantCount: 0,
      cnvCount: 1,
    }]]);
    assert.equal(await pathogenic("C9orf72"), "");
    await db.insertInto("cnvClasses").values({
      sampleId: anna,
      cnvId,
      slot: "A",
      value: 5,
      userId: lab.owner.actor.userId,
    }).execute();
    assert.equal(await pathogenic("C9orf72"), "Anna-1");
  });

  await t.step("a guest gets samples without patients, and no variants", async () => {
    const guest = await lab.member(ROLE.guest);
    assert.equal(await exams({ name: "anna" }, guest), "Anna-1");
    for (const query of [{ patient: "a" }, { diagnosis: "a" }, { gene: "MOCK1" }, { sortBy: "patient" }]) {
      await assert.rejects(exams(query, guest), /viewer role/);
    }
    for (
      const [path, shown] of [["/pro/exambrowser", /Dvořáková|katarakta|Malý/], ["/pro/varexp", /MOCK1/]]
    ) {
      assert.match(await (await lab.owner.raw("GET", path)).text(), shown);
      assert.doesNotMatch(await (await guest.raw("GET", path)).text(), shown);
    }
  });

  await t.step("another workspace finds nothing", async () => {
    const stranger = await lab.stranger();
    for (const searchText of [undefined, "MOCK1", splice.contig]) {
      assert.equal((await search({ searchText }, stranger)).total, 0);
    }
    assert.equal(await exams({ gene: "MOCK1" }, stranger), "");
    await assert.rejects(
      stranger.api.call("POST /var_carriers", { variantId: splice.variantId, analysisType: 2 }),
      /There is no variant/,
    );
  });

  await t.step("replaced and deleted calls leave the lists", async () => {
    await lab.rerun(many, lab.demoCalls(1));
    await assertWhole();
    await api.call("POST /examination_delete", { sampleId: anna, withResults: true });
    await assertWhole();
  });
});
