import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { ROLE } from "../../contract/roles.ts";
import { downloaded, hydrated, openBrowser, visit } from "../support/browser.ts";
import { findingScreenSteps } from "../support/finding_screen_steps.ts";
import { pdfText } from "../support/pdf_text.ts";
import { startReviewLab } from "../support/review_fixture.ts";
import { until } from "../support/test_server.ts";

Deno.test("the variant workbench", async (t) => {
  await using lab = await startReviewLab();
  const calls = lab.demoCalls(0);
  const sampleId = await lab.addSample("S1", calls);
  const otherId = await lab.addSample("S2", lab.demoCalls(1));
  const address = `/pro/gens?project=${lab.projectId}&sample=${sampleId}`;

  await using browser = await openBrowser(lab.url);
  const page = await browser.page();
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  const see = (text) => page.getByText(text).first().waitFor();
  const grid = page.getByRole("table", { name: "Variants", exact: true });
  const rows = grid.locator("tbody tr");
  const count = (shown) =>
    page.locator(".toolbar").getByText(`${shown} of ${calls.length}`, { exact: true }).waitFor();
  const settled = () => page.locator('.variant-grid table[aria-busy="false"]').waitFor();
  const open = async (query = "") => {
    await visit(page, address + query);
    await settled();
  };

  await t.step("opens on the default filter, named, with a small script", async () => {
    await open();
    const { defaultFilterId, savedFilters } = await lab.owner.api.call("GET /cufi", {
      workflowId: lab.workflowId,
    });
    await see(savedFilters.find(({ filterId }) => filterId === defaultFilterId).filterName);
    await count((await lab.rows({ sampleId, filter: defaultFilterId })).length);
    assert.match(await rows.first().innerText(), /MOCK1[^]*\+1G>A[^]*splice donor/);

    const scripts = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name)
    );
    let bytes = 0;
    for (const url of scripts.filter((url) => url.endsWith(".js"))) {
      bytes += gzipSync(await (await fetch(url)).bytes()).length;
    }
    assert.ok(bytes > 0 && bytes <= 150_000, `${bytes} bytes`);
  });

  await t.step("says when a filter hides a pathogenic variant, and why", async () => {
    await page.keyboard.press("f");
    await click("CLEAN");
    await count(calls.length);
    await page.getByLabel("Total DP min", { exact: true }).check();
    await page.getByLabel("Total DP min value").fill("500");
    await see("No variants found");
    await see(/This filter hides 1 variant that ClinVar or your lab calls pathogenic/);
    await click("Why not shown?");
    await page.getByLabel("A gene, a position or an rs id").fill("MOCK1");
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").getByText("Depth at least 500").first().waitFor();
    await page.keyboard.press("Escape");
    await page.getByLabel("Total DP min", { exact: true }).uncheck();
  });

  await t.step("a filter survives a reload, and is saved, made the default, locked and deleted", async () => {
    await page.getByLabel("GNOMAD MAX AF", { exact: true }).check();
    await page.getByLabel("GNOMAD MAX AF value").fill("0,05");
    const expected = (await lab.rows({ sampleId, filter: { gnomadOn: true, gnomadMax: 0.05 } })).length;
    await count(expected);
    await page.reload();
    await hydrated(page);
    await count(expected);

    await click("SAVE AS");
    await page.getByLabel("Please input name").fill("Under five percent");
    await page.keyboard.press("Enter");
    await page.locator(".toolbar").getByText("Under five percent").waitFor();
    const more = async (name) => (await click("More filter actions"), await click(name));
    await more("SET AS DEFAULT");
    await see("Current filter was set as default.");
    await open("&panel=filter");
    await count(expected);

    await more("LOCK");
    await page.getByLabel("Synonymous variants").uncheck();
    await page.locator('button[data-tip^="This filter is locked"]').waitFor();
    await more("UNLOCK");
    await click("SAVE");
    await see("Filter was saved");
    await more("DELETE");
    await click("Delete");
    await count(calls.length);
  });

  await t.step("a pseudopanel lists back an unknown symbol, and filters by its genes", async () => {
    await click("Manage");
    await click("New pseudopanel");
    await page.getByLabel("Name", { exact: true }).fill("Two genes");
    await page.getByLabel("Gene symbols").fill("mock1\nSHAM2\nNOSUCH9");
    await page.getByRole("status").getByText(/NOSUCH9/).waitFor();
    await page.getByLabel("Gene symbols").fill("mock1\nSHAM2");
    await click("Save");
    await page.getByRole("cell", { name: "Two genes" }).waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("textbox", { name: "PSEUDOPANELS" }).click();
    await page.getByRole("option", { name: "Two genes" }).click();
    await count((await lab.rows({ sampleId, filter: { genes: ["MOCK1", "SHAM2"] } })).length);
    await click("Remove SHAM2");
    await count((await lab.rows({ sampleId, filter: { genes: ["MOCK1"] } })).length);
  });

  await t.step("keys move across pages, class and preselect, with no reload", async () => {
    await lab.owner.api.call("POST /user_setup", { gridPageSize: 5 });
    await open("&tab=x");
    await page.evaluate(() => globalThis.sameDocument = true);
    const all = await lab.rows({ sampleId });
    const at = (index) =>
      page.waitForURL((url) => url.searchParams.get("variant") === `${sampleId}-${all[index].variantId}`);
    for (let index = 0; index <= 5; index++) await page.keyboard.press("j").then(() => at(index));
    await see("Showing 6 to 10");
    await page.keyboard.press("3");
    await rows.first().getByText("VUS").first().waitFor();
    for (let index = 4; index >= 0; index--) await page.keyboard.press("k").then(() => at(index));
    for (const key of ["5", "b", "4", "p"]) await page.keyboard.press(key);

    const [first] = await until(async () => {
      const selected = await lab.rows({ sampleId, tab: "p" });
      return selected[0]?.classA && selected[0].classB && selected;
    }, 30);
    assert.deepEqual([first.gene, first.classA, first.classB], ["MOCK1", 5, 4]);
    assert.equal((await lab.rows({ sampleId }))[5].classA, 3);
    assert.equal(await page.evaluate(() => globalThis.sameDocument), true);
  });

  await t.step(
    "keys pressed faster than the server answers all count, in order, on the variant shown",
    async () => {
      const all = await lab.rows({ sampleId });
      const address = (index) => `&tab=x&variant=${sampleId}-${all[index].variantId}`;
      const press = async (keys) => {
        for (const key of keys) await page.keyboard.press(key);
      };
      const withHeld = async (path, work) => {
        const { promise, resolve } = Promise.withResolvers();
        await page.route(path, (route) => promise.then(() => route.fallback()), { times: 1 });
        await work();
        resolve();
      };
      await open(address(2));
      await withHeld("**/ra/change_interpretations", () => press("12ppb1"));
      await rows.nth(2).getByRole("button", { name: /^Class B of.*Benign/ }).waitFor();
      assert.partialDeepStrictEqual((await lab.rows({ sampleId }))[2], { classA: 2, selectionState: 0 });

      await page.locator(".detail-body").evaluate((body) => body.scrollTo(0, 300));
      await press("jj");
      assert.equal(await page.locator(".detail-body").evaluate((body) => body.scrollTop), 0);
      await withHeld("**/ra/vars", () => press("j5"));
      await see("The list is still loading");
      await see("Showing 6 to 10");

      await page.getByRole("tab", { name: "Diagnoses" }).click();
      await press("j");
      assert.doesNotMatch(page.url(), /variant=/);
      assert.equal((await lab.rows({ sampleId }))[4].classB, null);
    },
  );

  await t.step(
    "a sign-out shows ticked rows as they are now, and the filter last looked through",
    async () => {
      await open("&tab=x");
      await rows.nth(3).getByRole("checkbox").check();
      await page.getByRole("tab", { name: "Preselected Variants" }).click();
      const { variantId } = (await lab.rows({ sampleId }))[3];
      await lab.owner.api.call("POST /change_interpretation", { sampleId, variantId, classValueA: 3 });
      await click("Sign out…");
      await page.getByRole("dialog").getByText("VUS").waitFor();
      await see("No rules: all calls were shown.");
    },
  );

  await t.step(
    "a ticked row that was classed since, and has left the page, is classed again in bulk",
    async () => {
      await open("&tab=x");
      await rows.nth(3).getByRole("checkbox").check();
      await rows.nth(3).getByRole("button", { name: /^Class B of/ }).click();
      await page.getByRole("radio", { name: "Likely benign" }).check();
      await click("Save");
      await rows.nth(3).getByRole("button", { name: /^Class B of.*Likely benign/ }).waitFor();
      await click("Next page");
      await see("Showing 6 to 10");
      await settled();
      await page.locator(".toolbar").getByRole("button", { name: "Class B" }).click();
      await page.locator(".menu").getByRole("button", { name: /^Benign/ }).click();
      await count(calls.length);
      assert.equal((await lab.rows({ sampleId }))[3].classB, 1);
    },
  );

  await t.step(
    "GENES takes a list, names what it left out, and keeps no text that is not chosen",
    async () => {
      await open("&tab=c&filter=1&panel=filter");
      const genes = page.getByRole("textbox", { name: "GENES" });
      await genes.fill("mock1, FAUX1 nope");
      await page.getByRole("option", { name: "Add 2 of 3 genes" }).click();
      await see("no gene has that symbol: NOPE");
      await count((await lab.rows({ sampleId, filter: { genes: ["MOCK1", "FAUX1"] } })).length);
      await genes.fill("FAUX2");
      await genes.blur();
      await until(async () => await genes.inputValue() === "");
    },
  );

  await t.step("an ended sign-in leads to a new one, and the page then goes on", async () => {
    const other = await browser.page();
    await visit(other, `/pro/gens?project=${lab.projectId}`);
    const cookies = await other.context().cookies();
    await other.context().clearCookies();
    await other.getByText("S1", { exact: true }).click();
    await other.getByRole("link", { name: "Sign-In" }).waitFor();
    await other.context().addCookies(cookies);
    await other.evaluate(() => dispatchEvent(new Event("focus")));
    await other.getByRole("table", { name: "Variants", exact: true }).getByText("MOCK1", { exact: true })
      .first().waitFor();
    await other.close();
  });

  await t.step("a source that is not installed says so", async () => {
    await lab.owner.api.call("POST /user_setup", { gridColumns: ["cosmic", "classA"] });
    await open("&tab=x");
    await rows.first().getByText("not installed").waitFor();
    await rows.first().getByRole("button", { name: "Links" }).click();
    await page.getByRole("button", { name: "COSMIC Not installed" }).waitFor();
    await page.keyboard.press("Escape");
    await rows.first().getByText("MOCK1", { exact: true }).click();
  });

  await t.step("the second of two reviewers is told, and keeps what they typed", async () => {
    await rows.nth(1).getByRole("button", { name: /^Class A of/ }).click();
    const { variantId } = (await lab.rows({ sampleId }))[1];
    const colleague = await lab.member(ROLE.analyst);
    await colleague.api.call("POST /change_interpretation", { sampleId, variantId, classValueA: 1 });
    await page.getByRole("radio", { name: "Likely benign" }).check();
    await page.getByLabel("Description of change").fill("Seen in controls");
    await click("Save");
    await page.getByRole("dialog").getByText(/Test Member/).waitFor();
    assert.equal((await lab.rows({ sampleId }))[1].classA, 1);
    await click("Save mine anyway");
    await rows.nth(1).getByRole("button", { name: /^Class A of.*Likely benign/ }).waitFor();
    assert.equal((await lab.rows({ sampleId }))[1].classANote, "Seen in controls");
  });

  await t.step("an export has every row, in the chosen columns", async () => {
    await click("Export");
    await page.getByRole("dialog").getByLabel("Gene", { exact: true }).check();
    await page.getByRole("dialog").getByLabel("HGVSc", { exact: true }).check();
    await page.getByLabel("Format").selectOption({ label: "TSV" });
    const file = await downloaded(page, () => click(`All variants (${calls.length})`));
    const lines = Deno.readTextFileSync(file.path).trimEnd().split(/\r?\n/);
    assert.equal(file.name, "variants_S1.tsv");
    assert.equal(lines.length, calls.length + 1);
    assert.match(lines[1], /^MOCK1\tc\.\d+\+1G>A$/);
  });

  await t.step("a sign-out points out what is missing, locks the selection, and is reset", async () => {
    await click("Sign out…");
    await page.getByRole("dialog").getByText(/birth date/i).waitFor();
    await click("Sign out 1 variant");
    await see("Variants signed out");
    const report = await downloaded(page, () => click("Report"));
    assert.match(await pdfText(Deno.readFileSync(report.path)), /MOCK1/);

    await settled();
    await page.keyboard.press("p");
    await see("Variants were already signed out. Please first reset sign out to change.");
    await click("OK");

    await click("Variant actions");
    await click("Reset sign-out…");
    await page.getByLabel("Reason").fill("Wrong referral");
    await page.keyboard.press("Enter");
    await see("Successful variant reset");
    await click("Variant actions");
    await click("Sign-out history");
    await page.getByRole("cell", { name: "Wrong referral" }).waitFor();
  });

  await t.step("ticked samples share a grid, and Back returns to the list", async () => {
    await visit(page, `/pro/gens?project=${lab.projectId}`);
    await page.getByLabel("Tick all rows of this page").check();
    await click("Show variants of 2 samples");
    await grid.getByRole("columnheader", { name: "SampleID" }).waitFor();
    await see(` of ${(await lab.rows({ sampleIds: [sampleId, otherId] })).length}`);
    await page.goBack();
    await see("Samples of subject");
  });

  await findingScreenSteps(t, lab, page);

  await t.step("a viewer reads but cannot decide, and a guest sees no variants", async () => {
    const viewer = await browser.page(await lab.member(ROLE.viewer));
    await visit(viewer, address);
    const signOut = viewer.getByRole("button", { name: "Sign out…" });
    assert.match(await signOut.getAttribute("data-tip"), /needs the analyst role/);
    const guest = await browser.page(await lab.member(ROLE.guest));
    await visit(guest, address);
    await guest.getByText("This needs the viewer role in this workspace.").waitFor();
  });
});
