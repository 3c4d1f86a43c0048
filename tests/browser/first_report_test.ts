import assert from "node:assert/strict";
import { downloaded, openBrowser, visit } from "../support/browser.ts";
import { installChr20 } from "../support/chr20_reference.ts";
import { pdfText } from "../support/pdf_text.ts";
import { dataTest, publicData } from "../support/public_data.ts";
import { PREFER_EMBEDDED } from "../support/shared_postgres.ts";
import { startTestServer, until } from "../support/test_server.ts";

const EXOME = "reads/na12878-exome";

dataTest("real reads become a signed-out report in the browser", async (t) => {
  await using server = await startTestServer(PREFER_EMBEDDED);
  await installChr20(server.services.references.folder("chr20"));
  const content = Deno.readFileSync(publicData(`${EXOME}/targets.bed`)).toBase64();
  await server.owner.api.call("POST /workflows", {
    workflowName: "Exome slice",
    reference: "chr20",
    targets: { filename: "targets.bed", content },
  });

  await using browser = await openBrowser(server.url);
  const page = await browser.page();
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  const rows = page.getByRole("table", { name: "Variants", exact: true }).locator("tbody tr");
  let signed;

  await t.step("a project is created on a workflow", async () => {
    await click("New Project");
    await page.getByRole("dialog").getByLabel("Workflow").selectOption({ label: "Exome slice" });
    assert.equal(await page.getByRole("button", { name: "Submit" }).getAttribute("aria-disabled"), "true");
    await page.getByLabel("Sequencer technology").selectOption({ label: "Illumina" });
    await page.getByRole("dialog").getByLabel("Name").fill("Run 1");
    await click("Submit");
    await page.getByText("No examinations found").waitFor();
  });

  await t.step("two files pair up into a sample, which is analysed", async () => {
    const files = ["R1", "R2"].map((read) => publicData(`${EXOME}/NA12878_exome_${read}.fastq.gz`));
    await page.locator("input[type=file]").setInputFiles(files);
    await page.getByText("1 sample · 2 files").waitFor();
    await click("Start upload");
    await page.getByText("File upload finished. It is safe to close the window now").waitFor();
    await click("Run analysis");
    await page.getByRole("button", { name: "Pass QC and show variants" }).click({ timeout: 300_000 });
    await rows.first().waitFor();
  });

  await t.step("the filter narrows the grid to one gene's missense variants", async () => {
    await page.keyboard.press("f");
    await click("CLEAN");
    await page.getByRole("textbox", { name: "CONSEQUENCE" }).fill("missense");
    await page.keyboard.press("Enter");
    await page.getByRole("textbox", { name: "GENES" }).fill("psm");
    await page.getByRole("option", { name: "PSMF1" }).click();
    await page.getByText("Genes: PSMF1 · Consequence: missense").waitFor();
    const texts = await rows.allInnerTexts();
    assert.ok(texts.length > 0 && texts.every((text) => /PSMF1[^]*missense/.test(text)), texts.join("\n"));
    signed = { hgvsc: /c\.\S+/.exec(texts[0])[0], hgvsp: /p\.\S+/.exec(texts[0])[0] };
  });

  await t.step("IGV draws the reads of the chosen variant, from this server alone", async () => {
    await rows.first().getByText("missense").click();
    const ranged = page.waitForResponse((response) =>
      response.url().endsWith(".bam") && response.status() === 206
    );
    await page.keyboard.press("i");
    await ranged;
    await until(
      () =>
        page.locator(".igv-viewport[data-track-type=alignment] canvas").evaluateAll(readPixels).then((
          count,
        ) => count > 5000),
      60,
    );
    const position = /chr20:(\d+)/.exec(await page.getByLabel("Variant details").innerText())[1];
    const [from, to] = (await page.locator(".igv-search-input").inputValue()).replaceAll(",", "").split(
      /[:-]/,
    ).slice(1);
    assert.equal((Number(from) + Number(to)) / 2, Number(position));
  });

  await t.step("IGV stays on its variant when the detail pane is closed", async () => {
    const locus = () => page.locator(".igv-search-input").inputValue();
    const [first, filtered] = [await locus(), page.url().replace("&igv=1", "")];
    await page.getByRole("tab", { name: "All Variants" }).click();
    await rows.nth(4).locator("td").nth(2).click();
    const second = await until(async () => await locus() !== first && await locus());
    await page.keyboard.press("Escape");
    await page.getByLabel("Variant details").waitFor({ state: "detached" });
    await page.waitForTimeout(500);
    assert.equal(await locus(), second);
    await visit(page, filtered);
  });

  await t.step("it is classified and signed out, and the PDF names it", async () => {
    await page.getByRole("group", { name: "Class A" }).getByRole("button", { name: "Likely pathogenic" })
      .click();
    await rows.first().getByText("LP", { exact: true }).waitFor();
    await rows.first().getByRole("checkbox").check();
    await click("Sign out…");
    await click("Sign out 1 variant");
    const report = await downloaded(page, () => click("Report"));
    assert.equal(report.name, "NA12878_exome_report.pdf");
    const text = await pdfText(Deno.readFileSync(report.path));
    for (const part of ["PSMF1", signed.hgvsc, signed.hgvsp, "Likely pathogenic", "Genes: PSMF1"]) {
      assert.ok(text.includes(part), `${part} is not in:\n${text}`);
    }
  });
});

/** Counts the pixels in the two strand colours. Runs in the page. */
function readPixels(canvases) {
  let count = 0;
  for (const canvas of canvases.filter(({ width, height }) => width && height)) {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    for (let at = 0; at < data.length; at += 4) {
      if (data[at + 3] && Math.abs(data[at] - data[at + 2]) > 30) count++;
    }
  }
  return count;
}
