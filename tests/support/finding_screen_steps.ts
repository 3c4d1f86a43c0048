import assert from "node:assert/strict";
import { downloaded, visit } from "./browser.ts";
import { giveCounts } from "./counted_samples.ts";
import { pdfText } from "./pdf_text.ts";
import { polyTResult } from "./report_content.ts";

/** CNVs and PolyT from their tabs to the report, as steps on a review lab and a page that another test has opened. */
export async function findingScreenSteps(t, lab, page) {
  const { projectId } = await lab.addProject("Counted", {
    bed: await Deno.readTextFile(lab.panel.targets.path),
  });
  const calls = lab.demoCalls(1).slice(0, 1);
  const ids = [];
  for (const number of [5, 3, 1, 2, 4]) {
    ids.push(await lab.addSample(`DEMO-0${number}`, calls, { projectId }));
  }
  const [withLoss, withGain, normal] = ids;

  const open = (samples, tab) => visit(page, `/pro/gens?project=${projectId}&sample=${samples}&tab=${tab}`);
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  const see = (text) => page.getByText(text).first().waitFor();
  const tab = (name) => page.getByRole("tab", { name });
  const cnvs = page.getByRole("table", { name: "CNVs", exact: true }).locator("tbody tr");
  const plot = (gene) => page.getByRole("figure", { name: `Read depth of ${gene}` });

  await t.step("says why copy number was not assessed, and has no PolyT tab without PolyT", async () => {
    await open(withLoss, "cnv");
    await see("Copy number was not assessed");
    await see(/VCF/);
    assert.equal(await tab("PolyT Analysis").count(), 0);
    for (const id of ids) {
      await giveCounts(lab, id, { polyT: polyTResult(id === withLoss ? 5 : 7) });
    }
  });

  await t.step("lists the samples' CNVs by class, and plots any gene", async () => {
    await open([withGain, withLoss, normal], "cnv");
    await plot("MOCK2").waitFor();
    // The job publishes one sample after another.
    await cnvs.nth(1).waitFor();
    const [first, second, ...more] = await cnvs.allInnerTexts();
    assert.match(first, /MOCK2[^]*exons 2-4[^]*DEMO-05[^]*Deletion[^]*athogenic/);
    assert.match(second, /FICT3[^]*DEMO-03[^]*Duplication/);
    assert.deepEqual([more, await tab("CNV").locator(".count").innerText()], [[], "2"]);
    assert.equal(await plot("MOCK2").locator('svg [data-mark="deletion"]').count(), 3);
    await page.getByLabel("Plot a gene of the panel").fill("mock1");
    await plot("MOCK1").waitFor();
    assert.equal(await plot("MOCK1").locator('svg [data-mark="deletion"]').count(), 0);
    await open(normal, "cnv");
    await see("No CNV found");
  });

  await t.step("warns before a negative report, and opens the genome browser on a CNV", async () => {
    await open(withLoss, "cnv");
    await click("Variant actions");
    await click("Sign out without variants…");
    await see(/the report leaves them out: Deletion of MOCK2 exons 2-4/);
    await see(/5T or shorter, but is not ticked/);
    await click("Cancel");
    await click("Show in IGV");
    await page.locator('.genome-browser[aria-busy="false"]').waitFor();
    const [{ start, end }] = (await lab.owner.api.call("POST /vars", { sampleId: withLoss })).cnvData;
    const [from, to] = (await page.locator(".igv-search-input").inputValue()).replaceAll(",", "").split(
      ":",
    )[1].split("-");
    assert.ok(from <= start && to >= end && to - from < 4 * (end - start), `${from}-${to}`);
  });

  await t.step("signs out a classified CNV and the ticked genotype, and prints both", async () => {
    await page.getByRole("button", { name: /^Class A of Deletion/ }).click();
    await page.getByRole("radio", { name: "Pathogenic", exact: true }).check();
    await click("Save");
    await see("Interpretation has been changed.");
    await click("Preselect");
    await tab("PolyT Analysis").click();
    const report = page.getByLabel("Report the PolyT genotype of DEMO-05");
    await report.click();
    await tab("Preselected Variants").getByText("2").click();
    await cnvs.waitFor();
    await click("Sign out…");
    await see(/The report prints the ticked PolyT genotype/);
    await click("Sign out 1 CNV");
    await page.getByRole("tab", { name: "Signed out Variants", selected: true }).waitFor();
    await cnvs.getByRole("img", { name: "Signed out" }).waitFor();
    assert.deepEqual([await report.isChecked(), await report.isDisabled()], [true, true]);
    const { path } = await downloaded(
      page,
      () => page.locator(".tab-bar").getByRole("button", { name: "Report" }).click(),
    );
    assert.match(
      await pdfText(await Deno.readFile(path)),
      /1 CNV and PolyT genotype reported 1 pathogenic\..*MOCK2 exons 2-4.*\(TG\)12-5T\/\(TG\)10-9T.*Read depth per target/,
    );
  });
}
