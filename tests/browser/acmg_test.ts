import assert from "node:assert/strict";
import { startAcmgLab } from "../support/acmg_lab.ts";
import { openBrowser, visit } from "../support/browser.ts";
import { pdfText } from "../support/pdf_text.ts";

Deno.test("a reviewer changes an ACMG criterion and sees the class follow", async () => {
  await using lab = await startAcmgLab(() => new Response(null, { status: 401 }));
  const projectId = lab.geneProjectId;
  const sampleId = await lab.addSample("S1", [lab.gene.allele("66C>A")], { projectId });
  const [{ variantId }] = await lab.rows({ sampleId });
  await using browser = await openBrowser(lab.url);
  const page = await browser.page();
  await visit(page, `/pro/gens?project=${projectId}&sample=${sampleId}&variant=${sampleId}-${variantId}`);

  await page.getByRole("button", { name: "ACMG suggests likely pathogenic" }).click();
  const dialog = page.getByRole("dialog", { name: "ACMG classification" });
  const met = dialog.getByRole("region", { name: "Met", exact: true });
  await met.getByText("nonsense-mediated decay is expected").waitFor();

  await dialog.getByRole("button", { name: "Change PP1" }).click();
  await dialog.getByLabel("Decision").selectOption({ label: "Met, moderate" });
  await dialog.getByText("with +11 points").waitFor();
  assert.equal(await dialog.getByRole("button", { name: "Save" }).getAttribute("aria-disabled"), "true");
  await dialog.getByLabel("Reason").fill("Five affected relatives carry it");
  await page.keyboard.press("Enter");
  await dialog.getByRole("img", { name: "Pathogenic, +11 points" }).waitFor();
  await met.getByText("Five affected relatives carry it").waitFor();
  await page.waitForFunction(() => document.activeElement.name === "PP1");

  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "ACMG suggests pathogenic, as changed by a reviewer" }).waitFor();
  await page.getByRole("complementary").getByText("Segregates with the disease").waitFor();

  await lab.owner.api.call("POST /sign_out_vars", { sampleId, variantIds: [variantId] });
  const report = await lab.owner.api.fetch("POST /make_report_vars", { sampleId });
  assert.match(await pdfText(await report.bytes()), /PVS1 \(very strong\).*PP1 \(moderate, by a reviewer\)/);
});
