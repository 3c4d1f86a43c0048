import { AxeBuilder } from "@axe-core/playwright";
import assert from "node:assert/strict";
import { SECTIONS } from "../../islands/provider/index.tsx";
import { findPages } from "../../server/web/page_routes.tsx";
import { openBrowser, visit } from "../support/browser.ts";
import { startReviewLab } from "../support/review_fixture.ts";

Deno.test("axe finds no serious violation, light or dark", async (t) => {
  await using lab = await startReviewLab();
  const { api } = lab.owner;
  const sampleId = await lab.addSample("S1", lab.demoCalls(0));
  const [{ variantId }] = await lab.rows({ sampleId });
  await api.call("POST /change_interpretation", { sampleId, variantId, classValueA: 5, classValueB: 4 });
  await api.call("POST /preselect_vars", { sampleId, variantIds: [variantId] });
  await api.call("PATCH /examination", { sampleId, statim: true });
  await api.call("POST /pseudopanels", { name: "Two genes", genes: ["MOCK1", "SHAM2"] });
  const { patientCard } = await api.call("POST /patient_card", { patientCard: { surname: "Test Patient" } });

  const project = `/pro/gens?project=${lab.projectId}`;
  const workbench = `${project}&sample=${sampleId}&panel=filter&variant=${sampleId}-${variantId}`;
  /** The views of the pages that have parameters or more than one. */
  const VIEWS = {
    "/pro/:app": ["/pro/gens", project, workbench, "/pro/exambrowser", "/pro/varexp"],
    "/pro/patients": ["/pro/patients", `/pro/patients?patient=${patientCard.patientId}`],
    "/workflow/:id": ["/workflow/0", `/workflow/${lab.workflowId}`],
    "/worklist/:set": ["/worklist/open"],
    "/guide/:name": ["/guide/user-guide"],
    "/guide/:chapter/:name": ["/guide/using/review"],
    "/guide/images/:name": [],
    "/provider/:section": Object.keys(SECTIONS).map((name) => `/provider/${name}`),
  };
  const VISITOR_VIEWS = ["sign-in", "forgot", "register"].map((dialog) => `/welcome?dialog=${dialog}`);

  await using browser = await openBrowser(lab.url);

  async function violations(page, view) {
    await page.waitForFunction(() => !document.querySelector('[aria-busy="true"], .skeleton'));
    const found = [];
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const axe = new AxeBuilder({ page }).setLegacyMode();
      // Only colours differ between the two.
      const results =
        await (colorScheme === "dark" ? axe.withRules(["color-contrast", "link-in-text-block"]) : axe)
          .analyze();
      for (
        const { id, nodes } of results.violations.filter(({ impact }) =>
          ["serious", "critical"].includes(impact)
        )
      ) {
        found.push(
          `${view}, ${colorScheme}: ${id} at ${nodes.slice(0, 3).map(({ target }) => target).join(" and ")}`,
        );
      }
    }
    return found;
  }

  async function checkViews(page, views) {
    const found = [];
    for (const view of views) {
      await visit(page, view);
      found.push(...await violations(page, view));
    }
    assert.deepEqual(found, []);
  }

  const page = await browser.page(undefined, { reducedMotion: "reduce" });

  await t.step("on every page", async () => {
    const pages = (await findPages()).filter((one) => one.default);
    const views = [...Map.groupBy(pages, (one) => one.default).values()].flatMap((aliases) => {
      const listed = aliases.flatMap(({ path }) => VIEWS[path] ?? []);
      assert.ok(
        listed.length > 0 || !aliases[0].path.includes(":"),
        `${aliases[0].path} has no view in this test`,
      );
      return listed.length > 0 ? listed : aliases[0].path;
    });
    await checkViews(page, [...views, "/nowhere"]);
  });

  await t.step("on what a visitor sees, which also holds on a phone", async () => {
    const visitor = await browser.page(null, {
      reducedMotion: "reduce",
      viewport: { width: 375, height: 700 },
    });
    await checkViews(visitor, [...VISITOR_VIEWS, "/registration"]);
    for (const view of ["/welcome", "/registration", "/terms_conditions", "/guide/user-guide"]) {
      await visit(visitor, view);
      assert.ok(await visitor.evaluate(() => document.documentElement.scrollWidth <= innerWidth), view);
    }
  });

  await t.step("in the workbench's dialogs", async () => {
    await visit(page, workbench);
    const found = [];
    for (
      const name of [/^Class A of/, "Show all transcripts", "Export", "Sign out…", "Why not shown?", "Browse"]
    ) {
      await page.getByRole("button", { name }).first().click();
      await page.getByRole("dialog").waitFor();
      found.push(...await violations(page, name));
      await page.keyboard.press("Escape");
    }
    assert.deepEqual(found, []);
  });
});
