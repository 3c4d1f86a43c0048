import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { uploadFile } from "../../client/upload_file.ts";
import { ROLE } from "../../contract/roles.ts";
import { STATUS } from "../../contract/statuses.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { buildReference } from "../../genomics/reference/build_reference.ts";
import {
  DEMO_STOOLS,
  writeDemoTaxonomy,
  writeStoolReads,
} from "../../genomics/simulate/microbiome/demo_microbiome.ts";
import { downloaded, openBrowser, visit } from "../support/browser.ts";
import { pdfText } from "../support/pdf_text.ts";
import { tempDir } from "../support/temp_dir.ts";
import { startTestServer } from "../support/test_server.ts";

Deno.test("16S reads become a microbiome report", async (t) => {
  using dir = tempDir();
  await using server = await startTestServer({
    READOUT_LOCALE: "en-GB",
    READOUT_MICROBIOME_METADATA_BELOW: "2",
  });
  const { owner, owner: { api }, services } = server;
  const taxonomy = await writeDemoTaxonomy(dir.path, 1);
  await buildReference({ out: services.references.folder("16s"), taxonomy, synthetic: true });
  async function addProject({ api }) {
    const workflow = { workflowName: "Gut", reference: "16s", analysisType: ANALYSIS_TYPE.microbiome };
    const { workflowId } = await api.call("POST /workflows", workflow);
    return (await api.call("POST /projects", {
      name: "Run 1",
      newWorkflowId: workflowId,
      newTechnologyId: 1,
    })).projectId;
  }
  const projectId = await addProject(owner);
  const files = await writeStoolReads({ ...DEMO_STOOLS[1], pairs: 2400 }, dir.path, 1);
  const filesOf = async (collection) =>
    (await api.call("GET /get_files", { sampleId, collection })).files.map(({ name }) => name);
  const sample = async () => (await owner.settled(projectId)).find((one) => one.sampleId === sampleId);
  let sampleId;

  await using browser = await openBrowser(server.url);
  const page = await browser.page();
  const click = (name) => page.getByRole("button", { name, exact: true }).click();

  await t.step("an upload is analysed, and its figures are listed", async () => {
    await visit(page, `/pro/genetify?project=${projectId}`);
    await page.locator("input[type=file]").setInputFiles(files.map(({ path }) => path));
    await click("Start upload");
    await page.getByText("File upload finished. It is safe to close the window now").waitFor();
    await click("Run analysis");
    await page.getByRole("cell", { name: "Prevotella" }).waitFor({ timeout: 240_000 });
    assert.match(
      await page.getByRole("table", { name: "Samples" }).locator("thead").innerText(),
      /Status\s+Input reads\s+Reads\safter analysis\s+Total loss\s+Shannon\s+F\/B ratio\s+Enterotype/,
    );
    const { examinations } = await (await owner.raw("POST", "/ra/examinations", { id_project: projectId }))
      .json();
    const row = examinations.find((row) => row.sample_id === "GUT-02");
    assert.deepEqual([row.status, row.input_reads, row.varcount], [STATUS.finished, 2400, null]);
    assert.equal(row.total_loss, 1 - row.reads_after_analysis / 2400);
    sampleId = row.id_examination;
    await assert.rejects(api.fetch("POST /microbiome_report", { sampleId }), /Pass the sample's QC first/);
  });

  await t.step(
    "passing QC shows the composition in place of variants, and the report is printed after asking",
    async () => {
      await click("Pass QC");
      await page.getByRole("figure", { name: "This sample, by genus" }).getByText("Prevotella").waitFor();
      await page.getByLabel("Rank").selectOption({ label: "Phylum" });
      await page.getByRole("img", { name: /^GUT-02: Bacteroidota \d/ }).waitFor();
      assert.equal(await page.getByRole("table", { name: "Variants" }).count(), 0);
      assert.equal((await sample()).status, STATUS.microbiomePassed);

      await click("Full report");
      await page.getByRole("dialog", { name: "Are you sure?" }).waitFor();
      const text = await pdfText(Deno.readFileSync((await downloaded(page, () => click("Print"))).path));
      assert.match(
        text,
        /Microbiome full report.*Synthetic demo data.*Enterotype Prevotella.*by family.*Chimeric.*All taxa/,
      );
      assert.ok(text.includes(`Shannon index ${(await sample()).shannon.toFixed(2)}`));
    },
  );

  await t.step("the sample has its result, QC and metadata files", async () => {
    await page.getByRole("tab", { name: "Metadata" }).click();
    await page.locator("input[type=file]").setInputFiles(dir.write("diet.csv", "diet\nvegan\n"));
    await page.getByRole("button", { name: "Download diet.csv" }).waitFor();
    assert.deepEqual(await filesOf("gf"), [
      "GUT-02_sequences.csv",
      "GUT-02_sequences.fasta",
      "GUT-02_taxa.csv",
    ]);
    assert.deepEqual(await filesOf("gf_qc"), [
      "GUT-02_metrics.json",
      "GUT-02_read_counts.csv",
      "GUT-02_run.log",
    ]);
  });

  await t.step("the global report, the taxon table and the dashboard hold the sample", async () => {
    const report = await pdfText(await api.fetch("POST /make_global_report", { projectId }));
    assert.match(report, /16S amplicons.*GUT-02 passed 2,400 .*Prevotella/);
    const table = await (await api.fetch("GET /microbiome_table", { projectId, rank: "domain" })).text();
    assert.equal(table, `domain,GUT-02\r\nBacteria,${(await sample()).readsAfterAnalysis}\r\n`);
    const { globalExaminations, openCases } = await api.call("GET /dashboard", {});
    assert.deepEqual([globalExaminations.total, openCases.inReview], [1, 0]);
  });

  await t.step("a VCF is refused, and so is all that needs variants", async () => {
    await assert.rejects(
      owner.upload(projectId, "S.vcf", "##fileformat=VCFv4.2\n"),
      /Run 1 is a microbiome project/,
    );
    for (
      const call of [
        "POST /vars",
        "POST /export",
        "GET /examination_qc",
        "PATCH /sign_out_vars",
        "POST /make_report_vars",
      ]
    ) {
      await assert.rejects(api.fetch(call, { sampleId, format: "csv" }), {
        status: 409,
        message: /is a microbiome sample/,
      }, call);
    }
  });

  await t.step("reports and metadata are for the workspaces that have them", async () => {
    const [stranger, guest] = [await server.stranger(), await server.member(ROLE.guest)];
    for (
      const call of [
        "GET /microbiome",
        "GET /project_microbiome",
        "GET /microbiome_table",
        "POST /microbiome_report",
      ]
    ) {
      await assert.rejects(stranger.api.fetch(call, { sampleId, projectId }), { status: 404 }, call);
      await assert.rejects(guest.api.fetch(call, { sampleId, projectId }), { status: 403 }, call);
    }
    const access = () => stranger.api.call("GET /microbiome_access", {});
    assert.deepEqual(await access(), { mayPrint: false, hasMetadata: false });
    const place = { collection: "gf_r", projectId: await addProject(stranger), filename: "m.csv" };
    await assert.rejects(
      uploadFile(stranger.api, Buffer.from("a\n"), place),
      /does not keep microbiome metadata/,
    );
    await api.call("PUT /admin/microbiome_reports", {
      workspaceId: stranger.actor.workspaceId,
      mayPrint: true,
    });
    assert.equal((await access()).mayPrint, true);
    await api.call("PUT /admin/microbiome_reports", {
      workspaceId: owner.actor.workspaceId,
      mayPrint: false,
    });
    for (const call of ["POST /microbiome_report", "POST /make_report"]) {
      await assert.rejects(api.fetch(call, { sampleId }), { status: 403, message: /does not print/ });
    }
  });

  await t.step(
    "a failed re-run keeps the result, a good one awaits QC, and rejecting it keeps the uploads",
    async () => {
      const result = await api.call("GET /microbiome", { sampleId });
      const folder = services.references.folder("16s");
      await Deno.rename(folder, `${dir.path}/away`);
      await api.call("PATCH /projects", { projectId });
      const failed = await sample();
      assert.deepEqual([failed.status, failed.enterotype], [STATUS.microbiomePassed, "Prevotella"]);
      assert.match(failed.problem, /the earlier results stay/);

      await Deno.rename(`${dir.path}/away`, folder);
      await api.call("PATCH /projects", { projectId });
      assert.equal((await sample()).status, STATUS.finished);
      assert.deepEqual(await api.call("GET /microbiome", { sampleId }), result);
      assert.equal((await filesOf("gf")).length, 3);
      assert.deepEqual((await api.call("GET /project_contents", { projectId })).analysedSamples, ["GUT-02"]);

      await api.call("POST /examination_reject", { sampleId, reason: "Swapped" });
      assert.deepEqual([(await sample()).shannon, await filesOf("gf"), await filesOf("gf_r")], [null, [], [
        "diet.csv",
      ]]);
    },
  );
});
