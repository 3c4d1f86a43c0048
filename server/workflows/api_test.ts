import assert from "node:assert/strict";
import { ROLE } from "../../contract/roles.ts";
import { DEFAULT_QUALITY_THRESHOLDS } from "../../contract/workflow_rules.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { inputFile } from "../../genomics/formats/input_file.ts";
import { buildReference } from "../../genomics/reference/build_reference.ts";
import { assertRefused } from "../../tests/support/assert_refused.ts";
import { filesUnder } from "../../tests/support/small_lab.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { startTestServer } from "../../tests/support/test_server.ts";

/** One transcript for each gene, with exons at 101-200 and 301-400 from its offset. */
function geneModel(offsets) {
  return Object.entries(offsets).flatMap(([gene, at]) =>
    [["transcript", 101, 400], ["exon", 101, 200], ["exon", 301, 400]].map(([type, start, end]) =>
      `chr1\tx\t${type}\t${at + start}\t${at + end}\t.\t+\t.\t` +
      `gene_id "${gene}"; transcript_id "${gene}_T"; gene_name "${gene}"; transcript_biotype "lncRNA";\n`
    )
  ).join("");
}

// The last base of an exon, the first base of one, and a whole intron.
const BED = "1\t399\t450\n1\t1050\t1101\n1\t2200\t2300\nchr9\t1\t5\n";

Deno.test("workflows", async (t) => {
  await using server = await startTestServer();
  using dir = tempDir();
  const { owner, services: { references } } = server;
  const { api } = owner;
  const build = (sources) =>
    buildReference({ out: references.folder("tiny"), assembly: "Tiny1", ...sources });
  const create = (workflowName, more = {}, bed = BED) =>
    api.call("POST /workflows", {
      workflowName,
      reference: "tiny",
      targets: { filename: "panel.bed", content: btoa(bed) },
      ...more,
    });
  const describe = (workflowId) => api.call("GET /workflow_data", { workflowId });
  const storedFiles = () => filesUnder(`${server.dataDir}/files`).length;

  await t.step("says what to run while there is no reference, and lists a broken one as such", async () => {
    await Deno.mkdir(references.folder("broken"), { recursive: true });
    const { references: [broken], advice } = await api.call("GET /references", {});
    assert.match(advice, /readout reference install grch38/);
    assert.match(broken.problem, /^\$READOUT_DATA\/references\/broken is not a reference/);
  });

  await build({ fasta: inputFile(dir.write("genome.fa", `>chr1\n${"ACGT".repeat(1000)}\n`)) });
  const { workflowId, warnings } = await create("Panel", {
    thresholds: { minMeanDepth: 100, minQ30Fraction: null },
  });

  await t.step("keeps its settings, and says that its genes are unknown without a gene model", async () => {
    const { minQ30Fraction: _off, ...defaults } = DEFAULT_QUALITY_THRESHOLDS;
    const workflow = await describe(workflowId);
    assert.deepEqual(workflow.thresholds, { ...defaults, minMeanDepth: 100 });
    assert.deepEqual([workflow.targetCount, workflow.targetBases, workflow.warnings], [3, 202, warnings]);
    assert.match(warnings[0], /1 target is not analysed/);
    assert.match(workflow.problem, /no gene model/);
    assert.deepEqual(workflow.referenceSummary.sources.flatMap(({ filename }) => filename ?? []), [
      "genome.fa",
    ]);
    assert.equal((await api.call("GET /references", {})).advice, null);
  });

  await t.step(
    "has the genes whose exons its targets overlap, by the reference's present version",
    async () => {
      await build({
        genes: inputFile(dir.write("genes.gtf", geneModel({ LAST: 0, FIRST: 1000, INTRON: 2000 }))),
      });
      const answer = await (await owner.raw("GET", `/ra/workflow_data?id_workflow=${workflowId}`)).json();
      assert.deepEqual([answer.public_name, answer.my_genes, answer.problem], [
        "Panel",
        ["FIRST", "LAST"],
        null,
      ]);
      const genome = await create("Genome", { targets: undefined });
      assert.deepEqual((await describe(genome.workflowId)).workflowGenes, ["FIRST", "INTRON", "LAST"]);
    },
  );

  await t.step("refuses a bad file or a taken name, and keeps nothing of it", async () => {
    await assert.rejects(create("Bad", {}, "chr1\t1\t5\nchr1\tx\t9\n"), {
      status: 400,
      message: /panel\.bed.*line 2/,
    });
    await assert.rejects(create("Bad", {}, "chr9\t1\t5\n"), { status: 400, message: /shares no contig/ });
    await assert.rejects(create("Bad", { thresholds: { minFraction30x: 90 } }), { status: 400 });
    await assert.rejects(create("Panel"), { status: 409 });
    await assert.rejects(api.call("PUT /workflows", { workflowId, workflowName: "Genome" }), { status: 409 });
    assert.equal(storedFiles(), 1);
  });

  await t.step(
    "checks primers, hotspots, a tract and a taxonomy, and frees its files when removed",
    async () => {
      const bed = (filename, lines) => ({ filename, content: btoa(lines) });
      const fastgen = {
        analysisType: ANALYSIS_TYPE.somatic,
        primers: bed("primers.bed", "1\t379\t399\n1\t450\t470\n"),
        hotspots: bed("hot.bed", "1\t420\t421\tG12\n"),
      };
      for (
        const [more, message] of [
          [{ ...fastgen, primers: bed("primers.bed", "1\t379\t470\n") }, /primers\.bed.*line 1/],
          [{ ...fastgen, hotspots: bed("hot.bed", "chr9\t1\t2\n") }, /hot\.bed/],
          [{ polyT: "chr1:400-430" }, /no TG repeat/],
          [{ analysisType: ANALYSIS_TYPE.microbiome, targets: undefined }, /needs a 16S taxonomy/],
        ]
      ) await assert.rejects(create("Bad", more), { status: 400, message });
      const created = await create("Tumours", fastgen);
      assert.partialDeepStrictEqual(await describe(created.workflowId), {
        app: "fastras",
        primersName: "primers.bed",
        hotspotsName: "hot.bed",
        minVaf: 0.005,
      });
      assert.equal(storedFiles(), 4);
      await api.call("DELETE /workflows", created);
      assert.equal(storedFiles(), 1);
    },
  );

  await t.step("changes only what is given", async () => {
    const { thresholds } = await describe(workflowId);
    await api.call("PUT /workflows", { workflowId, workflowName: "Srdce" });
    await api.call("PUT /workflows", { workflowId, thresholds: { minQ30Fraction: 0 } });
    const after = await describe(workflowId);
    assert.deepEqual([after.workflowName, after.thresholds], ["Srdce", { ...thresholds, minQ30Fraction: 0 }]);
  });

  await t.step(
    "is read from viewer up, changed by owners alone, and hidden from other workspaces",
    async () => {
      const [guest, analyst] = [await server.member(ROLE.guest), await server.member(ROLE.analyst)];
      const stranger = await server.stranger();
      await assertRefused(guest.raw("GET", "/ra/references"), 403);
      await assertRefused(guest.raw("GET", `/ra/workflow_data?id_workflow=${workflowId}`), 403);
      await assertRefused(stranger.raw("GET", `/ra/workflow_data?id_workflow=${workflowId}`), 404);
      await assertRefused(analyst.raw("POST", "/ra/workflows", {}), 403);
      for (const method of ["PUT", "DELETE"]) {
        await assertRefused(analyst.raw(method, "/ra/workflows", { id_workflow: workflowId }), 403);
        await assertRefused(stranger.raw(method, "/ra/workflows", { id_workflow: workflowId }), 404);
      }
      for (
        const [user, id, status] of [[analyst, workflowId, 200], [stranger, workflowId, 404], [
          owner,
          "x",
          404,
        ]]
      ) {
        const page = await user.raw("GET", `/workflow/${id}`);
        assert.deepEqual([page.status, (await page.text()).includes("Srdce")], [status, status === 200]);
      }
    },
  );

  await t.step("is removed with its file, unless a project uses it", async () => {
    await api.call("POST /projects", { newWorkflowId: workflowId, newTechnologyId: 1 });
    await assert.rejects(api.call("DELETE /workflows", { workflowId }), {
      status: 409,
      message: /1 project\./,
    });
    const spare = await create("Spare");
    await api.call("DELETE /workflows", spare);
    await assert.rejects(describe(spare.workflowId), { status: 404 });
    assert.equal(storedFiles(), 1);
  });

  await t.step("still has a page when its reference is gone", async () => {
    await Deno.remove(references.folder("tiny"), { recursive: true });
    assert.match((await describe(workflowId)).problem, /no reference named tiny/);
  });
});
