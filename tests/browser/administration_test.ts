import assert from "node:assert/strict";
import { buildReference } from "../../genomics/reference/build_reference.ts";
import { downloaded, openBrowser, visit } from "../support/browser.ts";
import { startTestServer } from "../support/test_server.ts";

Deno.test("administration in a browser", async (t) => {
  await using server = await startTestServer();
  await using browser = await openBrowser(server.url);
  const page = await browser.page(undefined, { viewport: { width: 1280, height: 720 } });
  const dialog = page.getByRole("dialog");
  const press = (name, within = page) => within.getByRole("button", { name, exact: true }).click();
  const row = (text) => page.getByRole("row").filter({ hasText: text });

  await t.step("an owner invites a member and changes their role", async () => {
    await visit(page, "/members");
    await press("Invite a member");
    await dialog.getByLabel("E-mail").fill("eva@example.org");
    await dialog.getByLabel("Microbiome").uncheck();
    await press("Invite", dialog);
    await press("Change access", row("eva@example.org"));
    await dialog.getByLabel("Role").selectOption({ label: "Viewer" });
    await press("Save", dialog);
    await row("eva@example.org").getByText("Viewer").waitFor();
  });

  await t.step("the audit log shows it, and exports the search", async () => {
    await visit(page, "/audit");
    await row("Member invited").waitFor();
    await page.getByLabel("What").selectOption({ label: "Member invited" });
    await page.getByText("of 1 entries").waitFor();
    const { path } = await downloaded(page, () => press("Export CSV"));
    assert.equal((await Deno.readTextFile(path)).trimEnd().split("\n").length, 2);
  });

  await t.step("the provider approves a registration, creates a workspace and reads its mail", async () => {
    await server.owner.api.call("POST /registration", {
      workspace: "Brno Genetics",
      user1Email: "head@example.org",
      acceptTerms: true,
    });
    await visit(page, "/provider/registrations");
    await press("Approve…");
    await press("Approve", dialog);
    await row("Brno Genetics").getByText("Approved").waitFor();

    await visit(page, "/provider/workspaces");
    await press("New workspace");
    await dialog.getByLabel("Workspace name").fill("Olomouc");
    await dialog.getByLabel("Owner's e-mail").fill("jan@example.org");
    await dialog.getByLabel("Trial edition").check();
    await press("Create", dialog);
    await row("Olomouc").getByText("Trial").waitFor();
    await visit(page, "/provider/accounts");
    await row("jan@example.org").getByText("Olomouc").waitFor();

    await visit(page, "/provider/outbox");
    await press("Read", row("jan@example.org"));
    await dialog.getByText("/account/password?key=").waitFor();
  });

  await t.step("the provider removes a reference, sees jobs and verifies the chain", async () => {
    const fasta = { path: `${server.dataDir}/genome.fa`, name: "genome.fa" };
    await Deno.writeTextFile(fasta.path, `>chr1\n${"ACGT".repeat(50)}\n`);
    await buildReference({ out: server.services.references.folder("tiny"), fasta, assembly: "Tiny" });
    await visit(page, "/provider/references");
    await press("Remove");
    await press("Remove", dialog);
    await page.getByText("No reference is installed").waitFor();

    await server.owner.api.call("PATCH /login", { email: "eva@example.org" });
    await visit(page, "/provider/jobs");
    await row("Password reset").waitFor();

    await visit(page, "/provider/audit");
    await row("Registration approved").waitFor();
    await press("Verify the chain");
    await dialog.getByText("The audit log is whole").waitFor();
  });

  await t.step("a token is shown once, and revoked", async () => {
    await visit(page, "/admin/my_profile");
    await press("New token");
    await dialog.getByLabel("Name").fill("Sequencer");
    await press("Create", dialog);
    const Authorization = await dialog.getByRole("textbox", { name: "Token", exact: true }).inputValue();
    const status = async () =>
      (await page.request.get("/ra/projects", { headers: { Authorization } })).status();
    assert.equal(await status(), 200);
    await press("Done", dialog);
    await press("Revoke", row("Sequencer"));
    await press("Revoke", dialog);
    await page.getByText("No API tokens").waitFor();
    assert.equal(await status(), 401);
  });
});
