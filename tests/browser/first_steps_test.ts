import assert from "node:assert/strict";
import { ROLE } from "../../contract/roles.ts";
import { openBrowser, visit } from "../support/browser.ts";
import { installDemoReference } from "../support/demo_reference.ts";
import { startTestServer } from "../support/test_server.ts";

Deno.test("an empty workspace", async (t) => {
  await using server = await startTestServer();
  const { owner } = server;
  await using browser = await openBrowser(server.url);
  const page = await browser.page();
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  const step = (title) => page.locator("[aria-current=step]").getByText(title).waitFor();
  const dialog = page.getByRole("dialog");

  await t.step("leads its owner from a reference to a project of the application", async () => {
    await step("Install a reference");
    const { targets } = await installDemoReference(server);
    await visit(page, "/pro/comgens");
    await click("Add a workflow");
    await dialog.getByLabel("Name").fill("Family panel");
    await dialog.getByRole("group", { name: "Targets" }).locator("input").setInputFiles(targets.path);
    await click("Create");
    await step("Upload a run");
    await click("Create a project");
    await dialog.getByLabel("Sequencer technology").selectOption({ label: "Illumina" });
    await dialog.getByLabel("Name").fill("Březen");
    await click("Submit");
    await page.getByText("No examinations found").waitFor();
    const { projects } = await owner.api.call("GET /projects", {});
    assert.deepEqual(projects.map(({ name, app }) => [name, app]), [["Březen", "comgens"]]);
  });

  await t.step("Jump to opens what was typed last, also when Enter comes before the answer", async () => {
    const add = async (surname) =>
      (await owner.api.call("POST /patient_card", { patientCard: { surname } })).patientCard.patientId;
    await add("Synthetic One");
    const second = await add("Synthetic Two");
    await page.keyboard.press("Control+k");
    await dialog.getByRole("combobox").fill("synthetic one");
    await dialog.getByRole("option", { name: "Synthetic One" }).waitFor();
    await dialog.getByRole("combobox").fill("synthetic two");
    await page.keyboard.press("Enter");
    await page.waitForURL(`/pro/patients?patient=${second}`);
  });

  await t.step("Jump to offers a guest projects, and no patient", async () => {
    const { token } = await server.member(ROLE.guest);
    const guest = await browser.page(null);
    await visit(guest, `/dashboard?my_token=${token}`);
    await guest.getByRole("button", { name: "Jump to" }).click();
    await guest.getByRole("combobox").fill("synthetic");
    await guest.getByText("Nothing matches.").waitFor();
    await guest.getByRole("combobox").fill("brezen");
    await guest.getByRole("option", { name: "Březen" }).waitFor();
  });
});
