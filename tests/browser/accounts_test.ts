import assert from "node:assert/strict";
import { appCode, linkMailedTo } from "../support/accounts.ts";
import { hydrated, openBrowser, visit } from "../support/browser.ts";
import { ADMIN, startTestServer } from "../support/test_server.ts";

Deno.test("accounts in a browser", { sanitizeOps: false, sanitizeResources: false }, async (t) => {
  await using server = await startTestServer();
  await using browser = await openBrowser(server.url);
  const eva = { email: "eva@example.org", password: "first password" };
  const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
  const follow = async (page, name) => {
    await page.getByRole("link", { name }).first().click();
    await page.waitForLoadState();
  };
  const typePasswords = async (page, password, again = password) => {
    await page.getByLabel("New password").fill(password);
    await page.getByLabel("Password again").fill(again);
  };
  const signIn = async (page, { email, password }) => {
    await page.getByLabel("E-mail").fill(email);
    await page.getByLabel("Password").fill(password);
    await click(page, "Sign in");
  };

  await t.step("from registration to the first sign-in, on a phone and without scripts", async () => {
    const page = await browser.page(null, {
      javaScriptEnabled: false,
      viewport: { width: 375, height: 740 },
    });
    await page.goto("/welcome?dialog=register");
    await page.getByLabel("Organisation name").fill("Brno genetics");
    await page.getByLabel("E-mail").nth(0).fill("eva");
    await page.getByLabel("E-mail").nth(1).fill(ADMIN.email);
    await click(page, "OK");
    await page.getByText("Invalid e-mail pattern.").waitFor();
    await page.getByLabel("E-mail").nth(0).fill(eva.email);
    await page.getByLabel("Genomics").check();
    await click(page, "OK");
    await page.getByText("Thank You For Your Registration.").waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "hidden" });

    await server.owner.api.call("POST /admin/registration_approve", { registrationId: 1 });
    await page.goto(await linkMailedTo(server, eva.email));
    await typePasswords(page, eva.password);
    await click(page, "Set password");
    await signIn(page, eva);
    await page.getByRole("button", { name: /Brno genetics/ }).waitFor();
  });

  const page = await browser.page(null);

  await t.step("the registration dialog holds OK until it is complete, and closes by Escape", async () => {
    await visit(page, "/welcome?dialog=register");
    await page.locator("dialog:modal [type=submit][aria-disabled]").waitFor();
    await page.keyboard.press("Escape");
    await page.waitForURL("/welcome");
    await visit(page, "/registration");
    await click(page, "Register");
    await page.getByText("This field is required!").first().waitFor();
  });

  await t.step("a forgotten password is reset", async () => {
    await visit(page, "/admin/my_profile");
    await follow(page, "Forgot your password?");
    await page.getByRole("dialog", { name: "Forgotten password" }).getByLabel("E-mail").fill(eva.email);
    await click(page, "OK");
    await page.goto(await linkMailedTo(server, eva.email, /Reset/));
    await typePasswords(page, eva.password = "second password");
    await click(page, "Set password");
    await signIn(page, eva);
    await page.waitForURL(/\/pro/);
  });

  await t.step("the user menu changes the password", async () => {
    await visit(page, "/admin/my_profile");
    await page.getByRole("button", { name: /Brno genetics/ }).click();
    await click(page, "Change your password");
    await typePasswords(page, eva.password = "third password", "another");
    await click(page, "OK");
    await page.getByRole("dialog", { name: "POZOR!" }).waitFor();
    await click(page.getByRole("dialog", { name: "POZOR!" }), "OK");
    await typePasswords(page, eva.password);
    await click(page, "OK");
    await page.getByText("Password has changed.").waitFor();
  });

  await t.step("two-factor sign-in is set up and then asked for", async () => {
    await click(page, "Set up");
    const secret = (await page.locator("figcaption").innerText()).replaceAll(" ", "");
    await page.getByLabel("Code from the app").fill(appCode(secret));
    await click(page, "Switch on");
    const recoveryCode = await page.locator(".recovery-codes li").first().innerText();
    await click(page, "OK");
    await page.getByRole("button", { name: /Brno genetics/ }).click();
    await click(page, "Sign out");
    await page.waitForURL("/welcome");
    await visit(page, "/settings");
    await signIn(page, eva);
    await page.getByLabel("Code").fill(recoveryCode);
    await click(page, "Sign in");
    await page.getByText("Members without it: 1.").waitFor();
  });

  await t.step("a workspace is chosen, and is the one at the next sign-in", async () => {
    const page = await browser.page();
    await page.getByRole("button", { name: /My laboratory/ }).click();
    await follow(page, "Choose your Workspace");
    await page.waitForURL("/join_subject");
    await hydrated(page);
    await click(page, "Workspace Name");
    await page.getByRole("cell", { name: "Brno genetics" }).click();
    await page.getByText("You've joined into Brno genetics").waitFor();
    const again = await browser.page();
    assert.ok(await again.getByRole("button", { name: /Brno genetics/ }).isVisible());
  });
});
