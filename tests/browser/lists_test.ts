import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { downloaded, openBrowser, visit } from "../support/browser.ts";
import { startTestServer } from "../support/test_server.ts";

Deno.test("a list of patients is previewed, mended and imported in the browser", async () => {
  await using server = await startTestServer();
  const { api } = server.owner;
  await api.call("POST /patient_card", {
    patientCard: { surname: "Nová", pid: "005101/1234", city: "Brno" },
  });
  await using browser = await openBrowser(server.url);
  const page = await browser.page();
  const dialog = page.getByRole("dialog");
  const button = (name) => dialog.getByRole("button", { name, exact: true });
  const choose = (text) =>
    dialog.locator("input[type=file]").setInputFiles({
      name: "ward.csv",
      mimeType: "text/csv",
      buffer: Buffer.from(text),
    });

  await visit(page, "/pro/patients");
  await page.getByRole("button", { name: "Import" }).click();
  const template = await downloaded(page, () => button("CSV template").click());
  const list = `${await Deno.readTextFile(
    template.path,
  )}Žďárský,Petr,,,03/04/2019,M\nNová,,,0051011234,,,,,,,Praha\n`;

  await choose(`${list}Malá,Eva,,,31. 2. 1980`);
  await dialog.getByRole("row", { name: /4 Error Malá Eva Birth date is "31. 2. 1980"/ }).waitFor();
  assert.equal(await button("Import").getAttribute("aria-disabled"), "true");

  await choose(list);
  await dialog.getByText("2 patients: 1 to add, 1 to change.").waitFor();
  await dialog.getByRole("row", { name: /Brno → Praha/ }).waitFor();
  await dialog.getByLabel("Order of dates").selectOption({ label: "Day first: 03/04 is 3 April" });
  await dialog.getByLabel("Filled-in values").selectOption({ label: "Replace it from the list" });
  await button("Import").click();
  await page.getByText("ward.csv was imported. 2 patients: 1 added, 1 changed.").waitFor();
  await page.getByRole("cell", { name: "03. 04. 2019" }).waitFor();
  assert.equal((await api.call("GET /patient_card", { patientId: 1 })).patientCard.city, "Praha");
});
