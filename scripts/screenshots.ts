// `deno task screenshots [DATA]`: the manual's pictures, from a server on the synthetic demo.
// A data folder that is named is kept, so that the next run need not wait for the analyses.
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Page } from "playwright-core";
import type { ApiClient } from "../client/api_client.ts";
import type { Sample } from "../contract/api/samples.ts";
import { STATUS } from "../contract/statuses.ts";
import { tempDir } from "../tests/support/temp_dir.ts";
import { testHelper } from "./test_helper.ts";

const { openBrowser, visit } = await testHelper("browser.ts");
const { serveProcess } = await testHelper("serve_process.ts");
const { ADMIN, signIn } = await testHelper("test_server.ts");

const IMAGES = join(import.meta.dirname!, "../docs/images");
const PATIENCE_MS = 20 * 60_000;
const started = Date.now();

using scratch = tempDir();
const data = resolve(Deno.args[0] ?? scratch.path);
await Deno.mkdir(data, { recursive: true, mode: 0o700 });
await Deno.mkdir(IMAGES, { recursive: true });
await using server = await serveProcess({
  READOUT_DATA: data,
  // An empty setting is an unset one: the pictures must never come from a real installation.
  DATABASE_URL: "",
  READOUT_S3_URL: "",
  SMTP_URL: "",
  HOST: "127.0.0.1",
  PORT: "0",
  READOUT_DEMO: "1",
  READOUT_LOCALE: "en-GB",
  READOUT_ADMIN_EMAIL: ADMIN.email,
  READOUT_ADMIN_PASSWORD: ADMIN.password,
});
const api: ApiClient = (await signIn(server.url)).api;

const open = await reached("DEMO-01", STATUS.finished);
const signed = await reached("DEMO-02", STATUS.signedOut);
// The demo's last step.
await reached("GUT-03", STATUS.passed);
await reached("GUT-04", STATUS.finished);

await using browser = await openBrowser(server.url);
const page: Page = await browser.page(ADMIN, {
  viewport: { width: 1440, height: 800 },
  colorScheme: "light",
});
const project = `/pro/gens?project=${open.projectId}`;

await visit(page, project);
await page.getByText("DEMO-06").first().waitFor();
await shoot("samples", 560);

await visit(page, `${project}&sample=${open.sampleId}`);
await click("Mapping QC");
await page.getByRole("dialog").waitFor();
await shoot("quality");

if (open.status < STATUS.passed) {
  await api.call("POST /examination_validate", { sampleId: open.sampleId, act: "AP" });
}
await visit(page, `${project}&sample=${open.sampleId}`);
await page.getByRole("table", { name: "Variants", exact: true }).getByText(/splice/).first().click();
await page.getByRole("group", { name: "Class A" }).waitFor();
const pathogenic = page.getByRole("group", { name: "Class A" })
  .getByRole("button", { name: "Pathogenic", exact: true });
if (await pathogenic.getAttribute("aria-pressed") !== "true") await pathogenic.click();
await pathogenic.and(page.locator("[aria-pressed=true]")).waitFor();
await shoot("workbench");

await page.keyboard.press("x");
await click("Sign out…");
await page.getByRole("button", { name: "Sign out 1 variant" }).waitFor();
await shoot("sign-out");

const pdf = await api.fetch("POST /make_report_vars", { sampleId: signed.sampleId });
const topOfPage = ["-png", "-singlefile", "-r", "100", "-H", "760", "-"];
save("report", execFileSync("pdftoppm", topOfPage, { input: await pdf.bytes() }));
await server.kill("SIGINT");

/** The demo's sample of that name, once it has got so far. */
async function reached(name: string, status: number): Promise<Sample> {
  while (Date.now() < started + PATIENCE_MS) {
    for (const { projectId, synthetic } of (await api.call("GET /projects", {})).projects) {
      if (!synthetic) throw new Error(`${data} holds real data. Name a new folder.`);
      const { samples } = await api.call("POST /examinations", { projectId });
      const sample = samples.find(({ sampleName }) => sampleName === name);
      if (sample?.problem && sample.status > 0) throw new Error(`${name} has stopped: ${sample.problem}`);
      if (!sample || sample.status < status) continue;
      console.error(`${name} is ready after ${Math.round((Date.now() - started) / 1000)} s`);
      return sample;
    }
    await setTimeout(2000);
  }
  throw new Error(`The demo did not finish ${name}. The server said:\n${server.output}`);
}

function click(name: string): Promise<void> {
  return page.getByRole("button", { name }).first().click();
}

async function shoot(name: string, height = 800): Promise<void> {
  await page.mouse.move(0, 0);
  await page.waitForFunction(() => !document.querySelector('[aria-busy="true"], .skeleton, .toasts > *'));
  await page.waitForLoadState("networkidle");
  save(name, await page.screenshot({ clip: { x: 0, y: 0, width: 1440, height } }));
}

/** A palette makes the file a third of the size. */
function save(name: string, png: Uint8Array): void {
  const path = join(IMAGES, `${name}.png`);
  execFileSync("convert", ["png:-", "+dither", "-colors", "256", "-strip", `png8:${path}`], { input: png });
  console.log(path);
}
