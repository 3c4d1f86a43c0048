import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { ROLE } from "../../contract/roles.ts";
import { createWorkspace } from "../../server/accounts/create_accounts.ts";
import { startProxy } from "../../tests/support/flaky_proxy.ts";
import { freePort } from "../../tests/support/postgres.ts";
import { runCli } from "../../tests/support/run_cli.ts";
import { writeRunFolder } from "../../tests/support/run_folder.ts";
import { spawnCli } from "../../tests/support/serve_process.ts";
import { fastq, smallLab } from "../../tests/support/small_lab.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { ADMIN, startTestServer, until } from "../../tests/support/test_server.ts";

Deno.test("the commands against a server", async (t) => {
  using dir = tempDir();
  await using server = await startTestServer();
  await using proxy = await startProxy(server.url);
  const lab = await smallLab(server.dataDir);
  await lab.project(server.owner, "First");
  const home = { XDG_CONFIG_HOME: dir.path, READOUT_URL: "", READOUT_TOKEN: "", READOUT_PASSWORD: "" };
  const readout = async (code, args, environment = {}) => {
    const result = await runCli(args, { ...home, ...environment });
    assert.equal(result.code, code, result.stderr);
    return result;
  };
  const write = (folder, files) => {
    for (const [name, content] of Object.entries(files)) {
      Deno.mkdirSync(`${dir.path}/${folder}/${name}`.replace(/[^/]+$/, ""), { recursive: true });
      dir.write(`${folder}/${name}`, content);
    }
    return `${dir.path}/${folder}`;
  };

  await t.step("login takes a piped password, and keeps the token private", async () => {
    const args = ["login", "--url", `${proxy.url}/`, "--email", ADMIN.email];
    assert.match((await readout(2, args)).stderr, /no password/);
    assert.match((await readout(1, args, { READOUT_PASSWORD: "guess" })).stderr, /valid login credentials/);
    await using login = spawnCli(args, home);
    login.child.stdin.end(`${ADMIN.password}\n`);
    assert.equal(await login.exited, 0, login.output);
    assert.equal(Deno.statSync(`${dir.path}/readout/login.json`).mode & 0o777, 0o600);
    assert.match((await readout(0, ["projects"])).stdout, /^ID +NAME.*\n1 +First +First panel/);
  });

  await t.step("the saved token goes to no other address, and trouble is told plainly", async () => {
    assert.match(
      (await readout(1, ["projects"], { READOUT_URL: server.url })).stderr,
      /^You are not signed in/,
    );
    assert.match(
      (await readout(1, ["projects"], { READOUT_TOKEN: "old" })).stderr,
      /^READOUT_TOKEN has expired/,
    );
    const down = { READOUT_URL: `http://127.0.0.1:${freePort()}`, READOUT_TOKEN: "any" };
    assert.match(
      (await readout(1, ["projects"], down)).stderr,
      /^The server at \S+ cannot be reached[^\n]*\n$/,
    );
  });

  await t.step("workflow add refuses an unknown reference, a taken name and foreign targets", async () => {
    const add = (
      name,
      ...rest
    ) => ["workflow", "add", "--name", name, "--type", "germline", "--reference", ...rest];
    const foreign = dir.write("foreign.bed", "scaffold_9\t10\t20\n");
    assert.match((await readout(1, add("New", "grch38"))).stderr, /Installed: small/);
    assert.match((await readout(1, add("First panel", "small"))).stderr, /already is a workflow/);
    assert.match((await readout(1, add("New", "small", "--targets", foreign))).stderr, /^foreign\.bed/);
    await readout(2, add("New", "small", "--padding", "wide"));
  });

  const run = write("run", {
    "calls/good.vcf": lab.vcf(3000),
    "reads/alone_R1.fastq": fastq(2),
    "reads/alone_I1.fastq": fastq(2),
    "reads/cut.fastq": fastq(3).slice(0, -4),
    "a/twice.fastq": fastq(4),
    "b/twice.fastq": fastq(5),
    "reads/lanes_L001.fastq": fastq(6),
  });
  Deno.symlinkSync("moved away", `${run}/reads/lanes_L002.fastq`);
  Deno.symlinkSync(run, `${run}/loop`);

  await t.step("a dry run shows the grouping and changes nothing", async () => {
    const { stdout } = await readout(0, [
      "upload",
      "--project",
      "Run",
      "--dry-run",
      `${run}/calls`,
      `${run}/reads`,
    ]);
    assert.match(stdout, /Sample alone\n.*alone_R1\.fastq.*\n {2}alone_R2\.fastq is missing/);
    assert.match(
      stdout,
      /Set aside, 1 file: It holds index reads\.\n.*alone_I1[^]*New project Run[^]*Would send good/,
    );
    assert.equal((await server.owner.api.call("GET /projects", {})).projects.length, 1);
  });

  await t.step("bad samples are each named, and do not stop the good one", async () => {
    const { stdout, stderr } = await readout(1, ["upload", "--project", "Run", "--wait", "--json", run]);
    const statuses = Object.fromEntries(JSON.parse(stdout).map((row) => [row.sample_id, row.status]));
    assert.deepEqual(statuses, { alone: -5, cut: 2, good: 10, lanes: 1 });
    for (
      const line of [
        /^alone: alone_R2/m,
        /^cut: cut\.fastq/m,
        /^twice: .*both belong/m,
        /^lanes: Cannot read/m,
      ]
    ) {
      assert.match(stderr, line);
    }
    assert.ok(!stderr.includes("\x1b"), "no bars off a terminal");
  });

  await t.step("a second run skips what is there", async () => {
    const { stderr } = await readout(0, ["upload", "--project", "Run", "--wait", `${run}/calls`]);
    assert.match(stderr, /Skipped good\.vcf/);
  });

  await t.step("a run folder goes by its sample sheet, and only the chosen samples are sent", async () => {
    const args = ["upload", "--project", "Cardio", "--json", writeRunFolder(`${dir.path}/run 42`)];
    const plan = JSON.parse((await readout(0, [...args, "--dry-run", "--exclude", "Onco/"])).stdout);
    assert.deepEqual(plan.samples.map(({ name }) => name), ["H1", "H2", "Stray"]);
    assert.deepEqual(plan.withoutFiles, ["T1", "H3"]);
    assert.ok(plan.setAside.some(({ path }) => path.endsWith("BaseCalls/L001/")));
    assert.ok(!plan.setAside.some(({ path }) => path.endsWith(".bcl")));
    assert.match((await readout(1, [...args, "--exclude", "H9*"])).stderr, /^No sample is named H9\*/);

    const { stdout, stderr } = await readout(0, [...args, "--sample-project", "Cardio"]);
    assert.deepEqual(JSON.parse(stdout).map((row) => row.sample_id).sort(), ["H1", "H2"]);
    assert.match(stderr, /blood_S2_L001_R1_001.fastq .* as H2_S2[^]*Left out, 2 samples: Stray, T1/);
    assert.match(
      stderr,
      /warning: H1: It has no files from lane 2.*\nwarning: H3: It is in the sample sheet/,
    );
    const held = await readout(1, [...args, "--only", "H1", "--run"]);
    assert.match(held.stderr, /^H1: Not started, since it lacks a lane/m);
    assert.doesNotMatch(held.stderr, /H1: started/);
  });

  await t.step("a name or a content that another patient has is a warning", async () => {
    const { db } = server.services;
    const { id: patientId } = await db.insertInto("patients").values({
      workspaceId: server.owner.actor.workspaceId,
      searchText: "",
    }).returning("id").executeTakeFirstOrThrow();
    await db.updateTable("samples").set({ patientId }).where("name", "=", "good").execute();
    const later = write("later", {
      "good.vcf": lab.vcf(2),
      "copy.vcf": lab.vcf(3000),
      "gap_R1.fq": fastq(9),
    });
    const { stderr } = await readout(1, ["upload", "--project", "Later", "--wait", later]);
    const whose = "sample good in project Run, which belongs to a patient";
    assert.match(stderr, new RegExp(`named good.vcf is also in ${whose}[^]*Sent good.vcf`));
    assert.match(stderr, new RegExp(`copy.vcf has the same content as good.vcf of ${whose}`));
  });

  await t.step("a whole project is exported, and the samples without results are named", async () => {
    const args = ["export", "--project", "Later", "--format"];
    const { stdout, stderr } = await readout(0, [...args, "tsv"]);
    assert.equal(stderr, "warning: gap is left out. It has no results: MISSING DATA.\n");
    const owners = stdout.trim().split("\n").map((row) => row.split("\t")[0]);
    assert.deepEqual(owners, ["Sample", ...Array(3000).fill("copy"), "good", "good"]);

    const vcf = `${dir.path}/later.vcf`;
    await readout(0, [...args, "vcf", "-o", vcf]);
    const viewed = spawnSync("bcftools", ["view", "-H", "-s", "good", "-c1", vcf], { encoding: "utf8" });
    assert.deepEqual([viewed.stderr, viewed.stdout.trim().split("\n").length], ["", 2]);
    await readout(0, [...args, "vcf", "--sample", "good", "-o", `${dir.path}/each/`]);
    assert.deepEqual(readdirSync(`${dir.path}/each`), ["good.vcf"]);
  });

  await t.step("a multi-sample VCF is shown as its samples, and all of them are followed", async () => {
    const pair = lab.vcf(2).replace("\tS\n", "\tNORMAL\tTUMOR\n").replaceAll("0/1:", "0/0:30,0\t0/1:");
    const args = [
      "upload",
      "--project",
      "Pairs",
      "--workflow",
      "First panel",
      write("pairs", { "p1.vcf": pair }),
    ];
    const { stdout, stderr } = await readout(0, [...args, "--run", "--wait"]);
    assert.match(stderr, /^Samples NORMAL, TUMOR, one for each column$/m);
    assert.doesNotMatch(stderr, /mix-up/);
    assert.match(stdout, /NORMAL +FINISHED +0 .*\n\d+ +TUMOR +FINISHED +2 /s);

    write("pairs", { "p2.vcf": pair.replaceAll("30,0", "31,0") });
    const plan = (await readout(0, [...args, "--dry-run"])).stdout;
    assert.match(plan, /Samples p2_NORMAL, p2_TUMOR.*Would skip p1\.vcf.*Would send p2\.vcf/s);
  });

  await t.step("an upload that was killed goes on where it stopped", async () => {
    const content = fastq(20_000, "ACGT".repeat(25));
    const args = ["upload", "--project", "Run", dir.write("big.fastq", content)];
    proxy.bytes.up = 0;
    proxy.onBytes = (way) => way === "up" && proxy.bytes.up > content.length / 2 && "stall";
    await using first = spawnCli(args, home);
    const uploads = `${server.dataDir}/uploads`;
    await until(() => readdirSync(uploads).some((name) => Deno.statSync(`${uploads}/${name}`).size > 1e6));
    await first.kill();
    proxy.onBytes = undefined;
    assert.match((await readout(0, args)).stderr, /Sent big\.fastq \(.*resumed at [\d.]+ MB/);
    assert.deepEqual([readdirSync(uploads), readdirSync(`${dir.path}/readout/uploads`)], [[], []]);
  });

  const exportGood = ["export", "--project", "Run", "--sample", "good", "--format", "jsonl"];

  await t.step("a broken download leaves no file, and a closed pipe no complaint", async () => {
    const out = `${dir.path}/out`;
    Deno.mkdirSync(out);
    proxy.bytes.down = 0;
    proxy.onBytes = (way) => way === "down" && proxy.bytes.down > 200_000 && "drop";
    assert.match((await readout(1, [...exportGood, "-o", `${out}/good.jsonl`])).stderr, /broke off/);
    assert.deepEqual(readdirSync(out), []);
    proxy.onBytes = undefined;

    for (const args of [exportGood, ["projects"]]) {
      await using piped = spawnCli(args, home);
      piped.child.stdout.destroy();
      assert.deepEqual([await piped.exited, piped.output], [0, ""]);
    }
  });

  await t.step("an unknown name gets the choices, and a refused report makes no file", async () => {
    assert.match(
      (await readout(1, ["samples", "--project", "Rnu"])).stderr,
      /Choose from:[^]*\n {2}Run \(id:2\)/,
    );
    assert.match(
      (await readout(1, [...exportGood, "--filter", "None such"])).stderr,
      /no filter "None such"/,
    );
    const pdf = `${dir.path}/report.pdf`;
    const { stderr } = await readout(1, ["report", "--project", "Run", "--sample", "good", "-o", pdf]);
    assert.match(stderr, /Sign the sample out first/);
    assert.ok(!existsSync(pdf));
  });

  await t.step("login --workspace chooses where the commands work", async () => {
    const { db } = server.services;
    const role = { workspaceId: await createWorkspace(db, "Second"), level: ROLE.viewer };
    await db.insertInto("roles").values({ ...role, userId: server.owner.actor.userId }).execute();
    const args = ["login", "--email", ADMIN.email, "--workspace", "Second"];
    assert.match((await readout(0, args, { READOUT_PASSWORD: ADMIN.password })).stdout, /in Second\./);
    assert.equal((await readout(0, ["projects", "--json"])).stdout, "[]\n");
  });
});
