import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { ROLE } from "../../contract/roles.ts";
import { downloaded, openBrowser, visit } from "../support/browser.ts";
import { startReviewLab } from "../support/review_fixture.ts";

Deno.test("a patient's card, from adding to erasing, in the browser", async (t) => {
  await using lab = await startReviewLab();
  const { api } = lab.owner;
  await using browser = await openBrowser(lab.url);
  const page = await browser.page();
  const dialog = page.getByRole("dialog").last();
  const click = (name, within = page) => within.getByRole("button", { name, exact: true }).click();
  const tab = (name) => page.getByRole("tab", { name, exact: true }).click();
  const field = (name, within = page) => within.getByRole("textbox", { name, exact: true });
  const choose = (name, label) => dialog.getByRole("combobox", { name }).selectOption({ label });
  const see = (text) => page.getByText(text).first().waitFor();
  const closed = () => page.getByRole("dialog").waitFor({ state: "detached" });
  const card = async () => (await api.call("GET /patient_card", { patientId })).patientCard;
  async function saveCard() {
    await click("Update Patient Data");
    await page.getByText("Not saved yet:").waitFor({ state: "detached" });
  }
  let patientId;

  await t.step("a patient is added with a typed date, and found without diacritics", async () => {
    await visit(page, "/pro/patients");
    await see("No patients yet");
    await click("Add patient");
    await field("Surname").fill("Křížová");
    await field("Name").fill("Růžena");
    await field("Birth date").fill("4. 3. 1979");
    await choose("Gender", "Woman");
    await click("Add patient", dialog);
    await see("PATIENT CARD - 1 / Křížová Růžena");
    patientId = Number(new URL(page.url()).searchParams.get("patient"));
    assert.equal((await card()).birthDate, "1979-03-04");

    await page.goBack();
    await page.getByLabel("Search patients").fill("nobody");
    await see("No patient found");
    await page.getByLabel("Search patients").fill("KRIZ");
    await page.getByRole("cell", { name: "04. 03. 1979" }).click();
  });

  await t.step("edits outlast a change of tab and Back, and leaving the page asks first", async () => {
    await field("City").fill("Brno");
    await click("Pick a date");
    await click("05. 03. 1979");
    await tab("Clin Data");
    await page.getByLabel("Height").fill("170");
    await page.getByLabel("Weight").fill("65,5");
    assert.equal(await page.getByLabel("BMI").inputValue(), "22,7");
    await tab("HPO");
    await page.getByLabel("Search HPO").fill("seiz");
    await page.getByRole("cell", { name: "Focal seizure" }).click();
    await page.goBack();
    await see("Your changes to the card of patient 1 are not saved yet.");

    const asked = page.waitForEvent("dialog");
    await page.evaluate(() => void setTimeout(() => location.reload()));
    await (await asked).dismiss();
    await click("Back to the card");
    await saveCard();
    assert.partialDeepStrictEqual(await card(), {
      city: "Brno",
      birthDate: "1979-03-05",
      weight: 65.5,
      hpo: [{ hpoTermName: "Focal seizure" }],
    });
  });

  await t.step("a colleague's save is neither overwritten nor allowed to overwrite", async () => {
    await field("City").fill("Olomouc");
    await field("Street").fill("Dlouhá 1");
    await api.call("POST /patient_card", { patientCard: { patientId, city: "Praha", zip: "110 00" } });
    await click("Update Patient Data");
    await see("a colleague saved it as: Praha");
    assert.equal(await field("City").inputValue(), "Olomouc");
    await click("Keep mine");
    await saveCard();
    assert.partialDeepStrictEqual(await card(), { city: "Olomouc", street: "Dlouhá 1", zip: "110 00" });
  });

  await t.step("a sample is linked and filled from the card, and then shows on it", async () => {
    const sampleId = await lab.addSample("S1", []);
    await visit(page, `/pro/gens?project=${lab.projectId}`);
    await click("Actions for S1");
    await click("Sample details");
    await click("Link to a patient");
    await page.getByRole("cell", { name: "Křížová" }).click();
    await click("Fill from the card");
    await field("ICD-11").fill("sham ataxia");
    await page.getByRole("option", { name: /Sham ataxia/ }).click();
    await page.getByRole("switch", { name: "Statim" }).click();
    await see("Sample is marked statim.");
    await tab("Sample records");
    await see("QC passed");
    await click("Update");
    await closed();
    await page.getByRole("row", { name: /S1.*STATIM/ }).waitFor();
    assert.partialDeepStrictEqual((await api.call("GET /examination", { sampleId })).sample, {
      patientId,
      personName: "Růžena Křížová",
      gender: "1",
      hpo: [{ hpoTermName: "Focal seizure" }],
      icd11: [{ icd11Search: "Sham ataxia" }],
    });
    await api.call("PATCH /sign_out_vars", { sampleId });
    await visit(page, `/pro/patients?patient=${patientId}&tab=ngs`);
    await page.getByRole("img", { name: "75 %" }).waitFor();
  });

  await t.step("an external examination takes a file, and gives it back", async () => {
    await tab("Others");
    await click("Add ext. exam.");
    await choose("Type", "Karyotype");
    await choose("Related NGS examination", "S1");
    await click("Pick a date");
    await click("Yesterday");
    await click("Add");
    await see("Files of examination 1");
    const file = { name: "karyotype.csv", mimeType: "text/csv", buffer: Buffer.from("result\n46,XX\n") };
    await page.locator("input[type=file]").setInputFiles(file);
    const row = page.getByRole("row", { name: /karyotype\.csv/ });
    const saved = await downloaded(page, () => row.getByRole("button", { name: /^Download/ }).click());
    assert.deepEqual([saved.name, await Deno.readTextFile(saved.path)], [file.name, "result\n46,XX\n"]);
  });

  await t.step("a relative is added and drawn", async () => {
    await tab("Family");
    await click("Add mother");
    await field("Surname", dialog).fill("Stará");
    await click("Add mother", dialog);
    await page.getByRole("combobox", { name: "Affected: Stará" }).selectOption({ label: "Yes" });
    await see("Patient data has been updated.");
    await tab("Pedigree");
    await page.getByRole("link", { name: "Stará: Mother, affected" }).waitFor();
  });

  await t.step("a viewer sees the card with its fields disabled", async () => {
    const viewer = await browser.page(await lab.member(ROLE.viewer));
    await visit(viewer, `/pro/patients?patient=${patientId}`);
    assert.ok(await field("Surname", viewer).isDisabled());
    await viewer.close();
  });

  await t.step("erasing lists the signed report, and waits for its confirmation", async () => {
    await click("Delete");
    await dialog.getByRole("cell", { name: "In force" }).waitFor();
    assert.equal(
      await dialog.getByRole("button", { name: "Erase patient" }).getAttribute("aria-disabled"),
      "true",
    );
    await page.getByLabel("Also erase 1 signed report").check();
    await click("Erase patient");
    await see("Showing 1 to 1 of 1 entries");
    await assert.rejects(card(), { status: 404 });
  });

  await t.step("a list is previewed, mended and imported", async () => {
    const known = { surname: "Nová", pid: "005101/1234", city: "Brno" };
    ({ patientId } = (await api.call("POST /patient_card", { patientCard: known })).patientCard);
    const upload = (text) =>
      dialog.locator("input[type=file]").setInputFiles({
        name: "ward.csv",
        mimeType: "text/csv",
        buffer: Buffer.from(text),
      });
    await visit(page, "/pro/patients");
    await click("Import");
    const header = await Deno.readTextFile((await downloaded(page, () => click("CSV template"))).path);
    const list = `${header}Žďárský,Petr,,,03/04/2019,M\nNová,,,0051011234,,,,,,,Praha\n`;

    await upload(`${list}Malá,Eva,,,31. 2. 1980`);
    await dialog.getByRole("row", { name: /4 Error Malá Eva Birth date is "31. 2. 1980"/ }).waitFor();
    assert.ok(await dialog.getByRole("button", { name: "Import" }).isDisabled());

    await upload(list);
    await see("2 patients: 1 to add, 1 to change.");
    await dialog.getByRole("row", { name: /Brno → Praha/ }).waitFor();
    await choose("Order of dates", "Day first: 03/04 is 3 April");
    await choose("Filled-in values", "Replace it from the list");
    await click("Import", dialog);
    await see("ward.csv was imported. 2 patients: 1 added, 1 changed.");
    await page.getByRole("cell", { name: "03. 04. 2019" }).waitFor();
    assert.equal((await card()).city, "Praha");
  });
});
