import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { unzipSync } from "fflate";
import { ROLE } from "../../contract/roles.ts";
import { STATUS } from "../../contract/statuses.ts";
import { downloaded, openBrowser, visit } from "../support/browser.ts";
import { writeRunFolder } from "../support/run_folder.ts";
import { fastq, filesUnder, smallLab } from "../support/small_lab.ts";
import { startTestServer, until } from "../support/test_server.ts";

Deno.test("a project's life in the browser", async (t) => {
  await using server = await startTestServer({ READOUT_REANALYSIS_FEE: "8" });
  const { owner, dataDir } = server;
  const lab = await smallLab(dataDir);
  const { workflowId } = await owner.api.call("POST /workflows", {
    workflowName: "Panel",
    reference: "small",
    assay: "genome",
  });
  await using browser = await openBrowser(server.url);
  const page = await browser.page();

  const dialog = page.getByRole("dialog").last();
  const click = (name, within = page) => within.getByRole("button", { name, exact: true }).click();
  const tab = (name) => page.getByRole("tab", { name }).click();
  const says = (text) => page.getByText(text).first().waitFor();
  const row = (name) =>
    page.getByRole("table", { name: "Samples" }).getByRole("row").filter({
      has: page.getByText(name, { exact: true }),
    });
  const shows = (name, text) => row(name).getByText(text).first().waitFor();
  const choose = (within, files) =>
    within.locator("input[type=file]").setInputFiles(
      Object.entries(files).map(([name, content]) => ({
        name,
        mimeType: "text/plain",
        buffer: Buffer.from(content),
      })),
    );
  async function act(subject, item) {
    await click(`Actions for ${subject}`);
    await click(item);
  }
  async function assertBlocked(on, subject, item, reason) {
    await click(`Actions for ${subject}`, on);
    assert.match(await on.getByRole("button", { name: item }).getAttribute("data-tip"), reason);
    await on.keyboard.press("Escape");
  }
  let projectId;

  await t.step("it is created, then renamed", async () => {
    await click("New Project");
    await dialog.getByLabel("Workflow").selectOption({ label: "Panel" });
    await dialog.getByLabel("Sequencer technology").selectOption({ label: "Illumina" });
    await dialog.getByLabel("Name").fill("Draft");
    await click("Submit");
    await says("No examinations found");
    projectId = Number(new URL(page.url()).searchParams.get("project"));
    await act("Draft", "Project detail");
    await dialog.getByLabel("Name").fill("Run 9");
    await click("Update");
    await says("Project has been updated.");
  });

  await t.step("a run folder shows its grouping, and only what is ticked is sent", async () => {
    const run = writeRunFolder(`${dataDir}/run 42`);
    const { projectId: earlier } = await owner.api.call("POST /projects", {
      name: "Earlier",
      newWorkflowId: workflowId,
      newTechnologyId: 1,
    });
    await owner.upload(earlier, "X_R1.fastq", fastq(31, "TGCC"));
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click("Upload folder")]);
    await chooser.setFiles(run);
    await says("4 samples · 8 files");
    const chosen = await page.getByRole("list", { name: "Samples to upload" }).innerText();
    await click("Clear");

    const session = await page.context().newCDPSession(page);
    const { x, y } = await page.getByText("No examinations found").boundingBox();
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      const data = { items: [], files: [run], dragOperationsMask: 1 };
      await session.send("Input.dispatchDragEvent", { type, x, y, data });
    }
    assert.equal(await page.getByRole("list", { name: "Samples to upload" }).innerText(), chosen);
    assert.match(chosen, /no files from lane 2[^]*Stray[^]*not in the sample sheet[^]*Sent as H2_S2/);
    await says("In the sample sheet, but without files: H3.");
    await says(/L001\/.*: It holds the sequencer's raw data/);
    for (const name of ["Onco (1)", "Stray", "H1"]) await page.getByLabel(name, { exact: true }).uncheck();
    await click("Start upload");
    await says("H2_S2_L001_R1_001.fastq has the same content as X_R1.fastq of sample X in project Earlier");
    const [sample, ...others] = await owner.settled(projectId);
    assert.deepEqual([sample.sampleName, sample.status, others], ["H2", STATUS.uploaded, []]);
    await click("Clear");
    await owner.api.call("POST /examination_delete", { sampleId: sample.sampleId });
    await owner.api.call("DELETE /projects", { projectId: earlier });
  });

  await t.step("files make samples, and the file manager mends a pair", async () => {
    await choose(page, { "A.vcf": lab.vcf(5), "B.vcf": lab.vcf(3), "C_R1.fastq": fastq(3) });
    await click("Start upload");
    await shows("C", "MISSING DATA");
    // The upload list clears itself, which moves the rows.
    await says("File upload finished. It is safe to close the window now");
    await page.getByText("3 samples · 3 files").waitFor({ state: "detached" });
    await act("C", "Files");
    await page.getByRole("dialog", { name: "Edit Examination" }).waitFor();
    assert.equal(await dialog.getByRole("tab").count(), 6);
    await choose(dialog, { "C_R2.fastq": fastq(3) });
    await click("Start upload", dialog);
    await dialog.getByText("UPLOADED", { exact: true }).waitFor();
    await click("Remove C_R1.fastq");
    await click("Delete file");
    await says("Your file was deleted.");
    await dialog.getByText("MISSING DATA").waitFor();
    await click("Close");
    await act("C", "Remove examination");
    await click("Remove examination", dialog);
    await says("Sample information has been removed.");
    await row("C").waitFor({ state: "detached" });
  });

  await t.step("other files go up, and come down one by one or as a zip", async () => {
    await act("Run 9", "Project detail");
    await tab("Other Files");
    const sheets = Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [`sheet${n}.csv`, `row ${n}`]));
    await choose(dialog, { ...sheets, "tool.exe": "x" });
    await says("tool.exe does not belong in Other Files");
    await says("6 files ·");
    await says(createHash("md5").update("row 6").digest("hex"));
    await dialog.getByLabel("Rows per page").selectOption({ label: "5 per page" });
    await dialog.getByText("Showing 1 to 5 of 6 entries").waitFor();
    const one = await downloaded(page, () => click("Download sheet2.csv"));
    assert.deepEqual([one.name, Deno.readTextFileSync(one.path)], ["sheet2.csv", "row 2"]);
    const all = await downloaded(page, () => click("DOWNLOAD ALL"));
    assert.deepEqual(Object.keys(unzipSync(Deno.readFileSync(all.path))), Object.keys(sheets));
    await page.keyboard.press("Escape");
  });

  await t.step("statuses move on in place, under a tick and a dialog that is being typed in", async () => {
    await page.getByLabel("Tick B").check();
    await act("Run 9", "Project detail");
    await dialog.getByLabel("Description").fill("Half a sent");
    // The page is behind the dialog, so a script presses its button. From here on only polling tells it anything.
    await page.getByText("Run analysis", { exact: true }).dispatchEvent("click");
    await page.locator("tbody tr", { hasText: "FINISHED" }).nth(1).waitFor();
    await page.locator(".folded-level", { hasText: "FINISHED" }).waitFor();
    await page.keyboard.type("ence");
    assert.equal(await dialog.getByLabel("Description").inputValue(), "Half a sentence");
    await click("Update");
    await says("Panel · Half a sentence");
    assert.ok(await page.getByLabel("Tick B").isChecked());
  });

  await t.step("a rejected sample says why, shows no variants, and runs again", async () => {
    await act("B", "Reject QC");
    await dialog.getByLabel("Reason").fill("Swapped tubes");
    await page.keyboard.press("Enter");
    await shows("B", "QC was rejected: Swapped tubes");
    await row("B").getByText("B", { exact: true }).click();
    await says("B: This sample is stopped, and has no results.");
    const again = row("B").getByRole("button", { name: "Run again" });
    assert.equal(await again.getAttribute("data-tip"), "Valide examination");
    await again.click();
    await shows("B", "FINISHED");
  });

  await t.step("an analyst is told why they can neither reanalyse nor remove it", async () => {
    const other = await browser.page(await server.member(ROLE.analyst));
    await visit(other, page.url());
    await assertBlocked(other, "Run 9", "Reanalyse project", /owner role/);
    await assertBlocked(other, "Run 9", "Remove project", /only an owner can remove/);
    await other.close();
  });

  await t.step("the owner reanalyses it for the fee, and its samples need QC again", async () => {
    const { sampleId } = (await owner.settled(projectId)).find(({ sampleName }) => sampleName === "A");
    await owner.api.call("POST /examination_validate", { sampleId, act: "AP" });
    await visit(page, page.url());
    await shows("A", "PASSED");
    await act("Run 9", "Reanalyse project");
    await says("8 euro per sample: 16 euro for 2 samples");
    await click("Reanalyse");
    await says("2 samples will be analysed again.");
    await shows("A", "FINISHED");
    await shows("B", "FINISHED");
  });

  await t.step("the owner removes it, having confirmed what goes", async () => {
    await act("Run 9", "Remove project");
    await dialog.getByText(/^(A, B|B, A)$/).waitFor();
    const remove = dialog.getByRole("button", { name: "Remove project" });
    assert.equal(await remove.getAttribute("aria-disabled"), "true");
    await dialog.getByLabel("Delete the results of 2 analysed samples too").check();
    await remove.click();
    await says("Project has been removed.");
    await says("No projects yet");
    await until(() => filesUnder(`${dataDir}/files`).length === 0, 20);
  });
});
