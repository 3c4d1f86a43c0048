import assert from "node:assert/strict";
import { STATUS } from "../../contract/statuses.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { simulateDemoAmplicons } from "../../genomics/simulate/tumour/demo_amplicons.ts";
import { downloaded, hydrated, openBrowser, visit } from "../support/browser.ts";
import { DEMO_SEED, installDemoReference } from "../support/demo_reference.ts";
import { pdfText } from "../support/pdf_text.ts";
import { smallLab } from "../support/small_lab.ts";
import { startTestServer } from "../support/test_server.ts";

Deno.test("a workflow is made, and its samples' quality is checked, in the browser", async (t) => {
  await using server = await startTestServer();
  const { owner } = server;
  await using browser = await openBrowser(server.url);
  const page = await browser.page();
  const dialog = page.getByRole("dialog");
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  async function opened(link) {
    // A MultiQC report is made when it is first opened.
    const [tab] = await Promise.all([
      page.context().waitForEvent("page", { timeout: 240_000 }),
      link.click(),
    ]);
    await tab.waitForLoadState();
    return tab;
  }

  await t.step("the form says what to run while no reference is installed", async () => {
    await visit(page, "/workflow");
    assert.match(page.url(), /\/workflow\/0$/);
    await click("New workflow");
    await dialog.getByText("readout reference install grch38").waitFor();
    await click("Cancel");
  });

  const lab = await smallLab(server.dataDir);

  await t.step("an owner creates a workflow from a BED file, and sees its genes", async () => {
    await click("New workflow");
    await dialog.getByLabel("Name").fill("Panel");
    await dialog.getByLabel("Mean depth").fill("500");
    await dialog.getByLabel("Target bases").fill("0,5");
    // Near the reads' mean depth, so that some bases are certain to fall below it.
    await dialog.getByLabel("Minimum depth").fill("50");
    const file = dialog.getByRole("group", { name: "Targets" }).locator("input[type=file]");
    await file.setInputFiles(await lab.reads().then(([path]) => path));
    await dialog.locator("[type=submit]:not([aria-disabled])").click();
    await dialog.getByRole("alert").waitFor();
    await file.setInputFiles(lab.panel.targets.path);
    await click("Create");
    await page.waitForURL(/\/workflow\/[1-9]/);
    await hydrated(page);
    const tags = await page.getByRole("list", { name: "Genes" }).getByRole("listitem").allTextContents();
    assert.ok(lab.panel.regions.every(({ name }) => tags.includes(name.split("_")[0])));
    await page.getByText("not installed").first().waitFor();

    await click("Edit");
    await dialog.getByLabel("Name").fill("Heart panel");
    await dialog.getByLabel("Duplicate reads").fill("500");
    await click("Save");
    assert.equal(await dialog.locator("input:invalid").inputValue(), "500", "out of range, so not saved");
    await dialog.getByLabel("Duplicate reads").fill("");
    await click("Save");
    await page.getByRole("heading", { name: "Heart panel" }).waitFor();
    await page.getByText("not checked").waitFor();
  });

  const [{ workflowId, thresholds }] = (await owner.api.call("GET /workflows", {})).workflows;
  assert.deepEqual([thresholds.minMeanDepth, thresholds.minFraction30x], [500, 0.005]);
  const { projectId } = await owner.api.call("POST /projects", {
    name: "Run 1",
    newWorkflowId: workflowId,
    newTechnologyId: 1,
  });
  for (const path of await lab.reads()) await owner.upload(projectId, path);
  await owner.upload(projectId, "Outside.vcf", lab.vcf(3));
  for (const { sampleId } of await owner.settled(projectId)) {
    await owner.api.call("POST /examination_validate", { sampleId, act: "BP" });
  }
  const [{ sampleId, sampleName }] = await owner.settled(projectId);

  await t.step("mapping QC is one click from the sample's line", async () => {
    await visit(page, `/pro/gens?project=${projectId}&sample=${sampleId}`);
    await click(`Mapping QC of ${sampleName}`);
    await dialog.getByRole("row", { name: /Mean depth .* 500× Failed/ }).waitFor();
    await dialog.getByRole("figure", { name: "Bases in target region [%]" }).waitFor();

    await dialog.getByRole("tab", { name: "Target coverage" }).click();
    await dialog.getByText(`Total of ${lab.panel.regions.length}`).waitFor();
    const { contig, end, name } = lab.panel.regions.at(-1);
    await dialog.getByRole("searchbox").fill(`${contig}:${end}`);
    await dialog.getByText("Total of 1", { exact: true }).waitFor();
    await dialog.getByRole("cell", { name, exact: true }).waitFor();
  });

  await t.step("the reports open, and MultiQC draws its plots without leaving the sandbox", async () => {
    const gaps = await opened(dialog.getByRole("link", { name: "Under-covered regions report" }));
    await gaps.getByText(/target bases .* are below 50×/).waitFor();
    const multiqc = await opened(dialog.getByRole("link", { name: "MultiQC report" }));
    const plots = await multiqc.locator(".mqc_mplplot img").evaluateAll((all) =>
      all.map((one) => one.naturalWidth)
    );
    assert.ok(plots.length > 0 && plots.every((width) => width > 0));
    assert.equal(await multiqc.evaluate(() => origin), "null");
    await click("Done");
  });

  await t.step("a sample from a VCF says that it has no reads", async () => {
    await visit(page, `/pro/gens?project=${projectId}`);
    await click("Mapping QC of Outside");
    await dialog.getByText("no reads to check").waitFor();
    await dialog.getByRole("row", { name: "Calls stored 3" }).waitFor();
    await click("Done");
  });

  await t.step("the project's menu gives statistics, the QC page and both files", async () => {
    const choose = async (name) => {
      await click("Actions for Run 1");
      await page.getByRole("button", { name }).click();
    };
    await choose("Statistics");
    await dialog.getByRole("figure", { name: "ClinVar" }).getByText("Not looked up").waitFor();
    assert.equal(await dialog.getByRole("figure").count(), 8);
    await click("Close");
    assert.equal((await downloaded(page, () => choose("QC spreadsheet"))).name, `QC_${projectId}.xlsx`);
    const report = await downloaded(page, () => choose("Global report"));
    assert.equal(report.name, "global_report.pdf");
    assert.match(await pdfText(Deno.readFileSync(report.path)), /Heart panel/);
    await click("Actions for Run 1");
    const tab = await opened(page.getByRole("link", { name: "QC report" }));
    await tab.getByRole("row", { name: /1 of 4 failed/ }).waitFor();
    await tab.getByRole("link", { name: "MultiQC", exact: true }).click({ timeout: 240_000 });
    await tab.getByRole("heading", { name: "General Statistics" }).waitFor({ timeout: 240_000 });
  });

  await t.step("a tumour's amplicons give their variants, hotspot coverage and errors", async () => {
    const panel = await installDemoReference(server);
    const run = await simulateDemoAmplicons(panel, { out: `${server.dataDir}/amplicons`, seed: DEMO_SEED });
    const sent = ({ name, path }) => ({ filename: name, content: Deno.readFileSync(path).toBase64() });
    const { workflowId } = await owner.api.call("POST /workflows", {
      workflowName: "Hotspots",
      reference: "demo",
      analysisType: ANALYSIS_TYPE.somatic,
      assay: "amplicon",
      ...{ targets: sent(run.targets), primers: sent(run.primers), hotspots: sent(run.hotspots) },
    });
    const { projectId } = await owner.api.call("POST /projects", {
      name: "Tumours",
      newWorkflowId: workflowId,
      newTechnologyId: 1,
    });
    const { name, files, planted } = run.tumours[1];
    for (const { path } of files) await owner.upload(projectId, path);
    const [{ sampleId }] = await owner.settled(projectId);
    await owner.api.call("POST /examination_validate", { sampleId, act: "BP" });
    assert.equal((await owner.settled(projectId))[0].status, STATUS.finishedWithWarnings);
    const { account } = await owner.api.call("GET /examination_qc", { sampleId });
    assert.ok(account.calls >= planted.length && account.calls === account.records);

    await visit(page, `/pro/fastras?project=${projectId}&sample=${sampleId}`);
    await click(`Mapping QC of ${name}`);
    await dialog.getByText(/hotspots are below 500×: MOCK4 codon/).waitFor();
    await dialog.getByRole("row", { name: /Detection limit/ }).waitFor();
    await dialog.getByRole("tab", { name: "Hotspot coverage" }).click();
    assert.match(await dialog.getByRole("row").nth(1).innerText(), /MOCK4 codon[^]*Below 500×/);
    await dialog.getByRole("searchbox").fill("faux2");
    assert.match(await dialog.getByRole("row").nth(1).innerText(), /FAUX2 codon[^]*Covered/);
  });
});
