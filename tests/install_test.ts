import assert from "node:assert/strict";
import { chmodSync, globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { simulateDemoReference } from "../genomics/simulate/demo_reference.ts";
import { demoSamples, writeSampleReads } from "../genomics/simulate/demo_run.ts";
import metadata from "../package.json" with { type: "json" };
import { asOrdinaryUser, commitWorkingTree, install, run } from "./install/installed.ts";
import { openBrowser, visit } from "./support/browser.ts";
import { pdfText } from "./support/pdf_text.ts";
import { readXlsx } from "./support/read_xlsx.ts";
import { processesIn } from "./support/serve_process.ts";
import { sharedDatabase } from "./support/shared_postgres.ts";
import { tempDir } from "./support/temp_dir.ts";
import { ADMIN, signIn, until } from "./support/test_server.ts";

const SETTINGS = {
  PORT: "0",
  READOUT_DEMO: "0",
  READOUT_PREPARE_MULTIQC: "0",
  READOUT_ADMIN_PASSWORD: ADMIN.password,
};

/** Deno would stop at each of these, if it looked. */
const FOREIGN_PROJECT = {
  "deno.json": "{ not JSON",
  "package.json": '{ "type": "commonjs", "dependencies": { "zod": "file:missing" } }',
  "deno.lock": "not a lock file",
};

Deno.test("the tarball of npm pack holds only the product, and takes FASTQ to a report", async (t) => {
  using dir = tempDir();
  const source = await commitWorkingTree(join(dir.path, "source"));
  const [{ filename, files }] = JSON.parse(await run(["npm", "pack", "--json"], source));
  const paths = files.map(({ path }) => path);
  assert.deepEqual(
    paths.filter((path) => /\.tsx?$|^(tests|bench|data|node_modules)\/|(^|\/)\./.test(path)),
    [],
  );
  assert.ok(paths.includes("LICENSE"));
  const notices = readFileSync(join(source, "dist/THIRD_PARTY_NOTICES.txt"), "utf8");
  for (
    const name of ["hono", "igv", "@electric-sql/pglite", "dejavu-fonts-ttf", "@fontsource-variable/inter"]
  ) {
    assert.match(notices, new RegExp(`^${name} \\d`, "m"));
  }
  await Deno.rename(join(source, filename), join(dir.path, filename));
  await Deno.remove(source, { recursive: true });

  using installed = await install(join(dir.path, filename), join(dir.path, "prefix"));
  // Most tasks and commands are not run below, and bundling can break a module as it loads.
  const chunks = paths.filter((path) => /^dist\/[^/]+-\w+\.js$/.test(path));
  assert.ok(chunks.some((path) => path.includes("microbiome_task")));
  const load = "for (const path of Deno.args) await import(`./${path}`); Deno.exit()";
  await run(
    [Deno.execPath(), "eval", "--node-modules-dir=manual", "--no-lock", load, ...chunks],
    installed.folder,
  );
  await takeReadsToReport(t, installed.program, dir.path, { stopSignal: "SIGTERM" });
});

Deno.test("an install from a git URL takes FASTQ to a report", async (t) => {
  using dir = tempDir();
  const source = await commitWorkingTree(join(dir.path, "source"));
  using installed = await install(`git+file://${source}`, join(dir.path, "prefix"));
  await Deno.remove(source, { recursive: true });
  await takeReadsToReport(t, installed.program, dir.path, {
    stopSignal: "SIGKILL",
    databaseUrl: await sharedDatabase(),
  });
});

async function takeReadsToReport(t, program, folder, { stopSignal, databaseUrl = "" }) {
  const home = join(folder, "a lab's home");
  mkdirSync(home);
  chmodSync(folder, 0o755);
  chmodSync(home, 0o777);
  for (const [name, text] of Object.entries(FOREIGN_PROJECT)) writeFileSync(join(home, name), text);
  const user = asOrdinaryUser(program, home);
  const panel = await simulateDemoReference({ out: join(home, "sources"), seed: 1 });
  const [sample] = demoSamples(panel, 1);
  await writeSampleReads(panel, sample, join(home, "run"));
  const which = ["--project", "Run 1", "--sample", sample.name];

  await t.step("the launcher passes on arguments and exit codes", async () => {
    assert.equal(await user.readout("--version"), `${metadata.version}\n`);
    assert.equal(await user.start(["--no-such-flag"]).exited, 2);
    await assert.rejects(user.readout("validate", "no such file"), /exited with 1[^]*no such file/);
  });

  await using server = user.start(["serve"], { env: { ...SETTINGS, DATABASE_URL: databaseUrl } });
  const [, url] = await until(() => {
    assert.ok(server.running, server.output);
    return /ready at (\S+)/.exec(server.output);
  });
  const { api, raw } = await signIn(url);
  let address;

  await t.step("reads are uploaded and analysed, and pass QC", async () => {
    const login = user.start(["login", "--url", url, "--email", ADMIN.email], {
      input: `${ADMIN.password}\n`,
    });
    assert.equal(await login.exited, 0, login.output);
    const { fasta, genes, clinvar } = panel.sources;
    const sources = ["--fasta", fasta.path, "--genes", genes.path, "--clinvar", clinvar.path];
    await user.readout(
      "reference",
      "build",
      "--out",
      "data/references/lab",
      "--assembly",
      "Demo1",
      ...sources,
    );
    const workflow = ["--name", "Panel", "--type", "germline", "--reference", "lab"];
    await user.readout("workflow", "add", ...workflow, "--targets", panel.targets.path);
    assert.match(await user.readout("upload", "--project", "Run 1", "--run", "--wait", "run"), /FINISHED/);

    const [{ id_project: projectId }] = JSON.parse(await user.readout("projects", "--json"));
    const { samples: [{ sampleId }] } = await api.call("POST /examinations", { projectId });
    const gaps = await api.fetch("GET /showqc", { sampleId, col: "o" });
    assert.match(await gaps.text(), /<style>[^]*DEMO-01/);
    await api.call("POST /examination_validate", { sampleId, act: "AP" });
    address = `/pro/gens?project=${projectId}&sample=${sampleId}`;
  });

  await t.step(
    "the planted variant is signed out in a browser, and is in the PDF and the workbook",
    async () => {
      await using browser = await openBrowser(url);
      const page = await browser.page();
      await visit(page, address);
      const row = page.getByRole("table", { name: "Variants", exact: true }).locator("tbody tr")
        .filter({ hasText: "MOCK1" }).filter({ hasText: /splice.donor/i });
      await row.getByRole("checkbox").check();
      const [hgvsc] = /c\.\S+/.exec(await row.innerText());
      await page.getByRole("button", { name: "Sign out…" }).click();
      await page.getByRole("button", { name: "Sign out 1 variant" }).click();
      await page.getByRole("button", { name: "Report", exact: true }).waitFor();

      await user.readout("report", ...which, "-o", "report.pdf");
      assert.ok((await pdfText(readFileSync(join(home, "report.pdf")))).includes(hgvsc));
      await user.readout("export", ...which, "--format", "xlsx", "-o", "calls.xlsx");
      assert.ok(JSON.stringify(await readXlsx(readFileSync(join(home, "calls.xlsx")))).includes(hgvsc));
    },
  );

  await t.step("the guide, the terms, the API's description and every asset are served", async () => {
    const [, assets] = /ASSETS = (.*);/.exec(await (await raw("GET", "/service_worker.js")).text());
    assert.match(assets, /igv.*\.js/);
    assert.match(assets, /inter.*\.woff2/);
    for (const path of ["/guide", "/terms_conditions", "/ra/openapi.json", ...JSON.parse(assets)]) {
      const response = await raw("GET", path);
      assert.ok(response.ok && (await response.bytes()).length > 0, path);
    }
  });

  await t.step(`${stopSignal} to the launcher leaves no process, and nothing was fetched`, async () => {
    Deno.kill(server.pid, stopSignal);
    assert.equal(await server.exited, stopSignal === "SIGTERM" ? 0 : 137, server.output);
    await until(() => processesIn(home).length === 0, 30);
    // Where Deno keeps what it downloads, and its note of the newest release.
    assert.deepEqual(
      globSync(["node_modules", ".cache/deno/{npm/*,remote/*,latest.txt}"], { cwd: home }),
      [],
    );
  });
}
