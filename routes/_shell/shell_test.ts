import assert from "node:assert/strict";
import { ROLE } from "../../contract/roles.ts";
import { createApp } from "../../server/web/create_app.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { startTestServer } from "../../tests/support/test_server.ts";

const REDIRECTS = {
  "/": "/welcome",
  "/workflow": "/workflow/0",
  "/pro": "/pro/gens",
  "/light": "/light/internal",
  "/admin": "/admin/overview",
  "/admin/widgets": "/admin/overview",
  "/lock": "/welcome?dialog=sign-in",
};

const TITLES = {
  "/join_subject": "Workspace",
  "/dashboard": "Dashboard",
  "/pro/dashboard": "Dashboard",
  "/light/dashboard": "Dashboard",
  "/admin/overview": "Dashboard",
  "/admin/my_profile": "rofile",
  "/workflow/0": "Workflows",
  "/pro/gens": "Genomics",
  "/pro/comgens": "Comparative Genomics",
  "/pro/exambrowser": "Examination Browser",
  "/pro/varexp": "Variant Explorer",
  "/pro/fastras": "Fastgen",
  "/pro/genetify": "Microbiome",
  "/light/internal": "Projects",
  "/projects/internal": "Projects",
  "/pro/patients": "Patients",
  "/light/patients": "Patients",
  "/patients/patientsall": "Patients",
  "/light/statim": "Statim",
  "/patients/statim": "Statim",
  "/light/byvariant": "Search by Variant",
  "/patients/byvariant": "Search by Variant",
  "/variants/variantsall": "Global Database",
};

Deno.test("the shell", async (t) => {
  using dir = tempDir();
  const termsFile = dir.write("terms.md", "# Our terms\n\nPay on time.");
  await using server = await startTestServer({
    READOUT_BRANDS: "portal.example.org=ngs",
    READOUT_OPERATOR: "Example Labs",
    READOUT_OPERATOR_ADDRESS: "1 Example Street",
    READOUT_SUPPORT_EMAIL: "help@example.org",
    READOUT_TERMS_FILE: termsFile,
  });
  const { app } = createApp(server.services);
  const get = (path, user, host = "localhost") =>
    app.request(`http://${host}${path}`, { headers: user ? { Cookie: `readout_token=${user.token}` } : {} });
  const html = async (...request) => await (await get(...request)).text();

  await t.step("each short address leads to its page", async () => {
    for (const [from, to] of Object.entries(REDIRECTS)) {
      assert.equal((await get(from, server.owner)).headers.get("Location"), to, from);
    }
  });

  await t.step("each page shows to an owner, and sends a visitor to the welcome page", async () => {
    for (const [path, title] of Object.entries(TITLES)) {
      assert.match(await html(path, server.owner), new RegExp(`<title>[^<]*${title}`), path);
      assert.equal(
        (await get(path)).headers.get("Location"),
        `/welcome?${new URLSearchParams({ next: path })}`,
      );
    }
  });

  await t.step("any other address is Page Not Found, with a way back", async () => {
    for (
      const path of ["/nowhere", "/pro/nothing", "/worklist/all", "/guide/..%2Fpackage", "/guide/absent"]
    ) {
      const response = await get(path, server.owner);
      assert.equal(response.status, 404, path);
      assert.match(await response.text(), /Page Not Found[^]*href="\/"/);
    }
  });

  await t.step("the host name decides the brand, its applications and its footer", async () => {
    const hosts = {
      "localhost": "default",
      "portal.example.org": "ngs",
      "assay.example.org": "assay",
      "demo.localhost": "demo",
    };
    for (const [host, brand] of Object.entries(hosts)) {
      assert.match(await html("/welcome", undefined, host), new RegExp(`data-brand="${brand}"`));
      assert.equal(
        (await html("/dashboard", server.owner, host)).includes("Variant Explorer"),
        brand === "default",
      );
    }
    assert.equal((await get("/pro/varexp", server.owner, "portal.example.org")).status, 403);
    assert.match(await html("/welcome", undefined, "portal.example.org"), /1 Example Street/);
    assert.doesNotMatch(await html("/dashboard", server.owner, "portal.example.org"), /1 Example Street/);
    assert.match(await html("/welcome"), /mailto:help@example\.org/);
  });

  await t.step("an NGS brand presents each product, and registers for its module", async () => {
    assert.doesNotMatch(await html("/welcome"), /view=fastgen/);
    assert.match(await html("/welcome", undefined, "portal.example.org"), /view=fastgen[^]*view=vlassay/);
    assert.match(await html("/welcome?view=fastgen"), /Tumour amplicon panels[^]*>Back</);
    const ticked = (await html("/welcome?view=fastgen&dialog=register")).match(
      /(?<=name=")\w+(?=" value="1" checked)/g,
    );
    assert.deepEqual(ticked, ["fastgen", "acceptTerms"]);
  });

  await t.step("an application that is off for a user is refused, and they land on another", async () => {
    const member = await server.member(ROLE.analyst);
    await server.services.db.updateTable("roles").set({ apps: ["fastras"] }).where(
      "userId",
      "=",
      member.actor.userId,
    ).execute();
    assert.equal((await get("/pro", member)).headers.get("Location"), "/pro/fastras");
    assert.match(await html("/pro/gens", member), /Genomics is not enabled for you/);
  });

  await t.step("the terms are the operator's own, and the guide's pages link to each other", async () => {
    assert.match(await html("/terms_conditions"), /<h1>Our terms<\/h1>\s*<p>Pay on time/);
    const pages = new Set((await html("/guide/user-guide")).match(/(?<=href=")\/guide\/[\w/-]+/g));
    assert.ok(pages.size > 5);
    for (const page of pages) {
      const links = (await html(page)).match(/(?<=href=")(\/guide\/[\w/-]+|[^"]*\.md)/g);
      assert.deepEqual(links.filter((link) => !pages.has(link)), [], page);
      assert.equal((await get(page)).status, 200, page);
    }
    const [image] = (await html("/guide/user-guide")).match(/(?<=src=")\/guide\/[^"]+/);
    assert.equal((await get(image)).headers.get("Content-Type"), "image/png");
  });

  await t.step("the service worker may keep static files alone", async () => {
    const kept = JSON.parse(/^const ASSETS = (.*);/.exec(await html("/service_worker.js"))[1]);
    assert.ok(kept.length > 0 && kept.every((path) => /^\/assets\/[^/]+\.(js|css|svg|woff2)$/.test(path)));
  });
});
