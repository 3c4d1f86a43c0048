import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { providerApi } from "../../contract/api/provider.ts";
import { buildReference } from "../../genomics/reference/build_reference.ts";
import { lockFolder } from "../../genomics/reference/lock_folder.ts";
import { assertRefused } from "../../tests/support/assert_refused.ts";
import { startPostgres } from "../../tests/support/postgres.ts";
import { runCli } from "../../tests/support/run_cli.ts";
import { signIn, startTestServer, until } from "../../tests/support/test_server.ts";

const FOREIGN_VCF = [
  "##fileformat=VCFv4.2",
  "##contig=<ID=chr1,length=999999>",
  "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\tNovakova",
  "chr1\t5\t.\tG\tT\t50\tPASS\t.\tGT\t0/1\n",
].join("\n");

// On a PostgreSQL server, so that the operator's command can run beside the portal.
Deno.test("the provider's administration", async (t) => {
  await using postgres = await startPostgres();
  await using server = await startTestServer({ DATABASE_URL: postgres.url });
  const { owner: admin, services: { db, references } } = server;
  const lab = await server.stranger();
  const { workspaceId, userId } = lab.actor;
  const labLog = async () => (await lab.api.call("GET /audit", {})).events;
  const fasta = { path: `${server.dataDir}/genome.fa`, name: "genome.fa" };
  await Deno.writeTextFile(fasta.path, `>chr1\n${"ACGT".repeat(50)}\n`);
  for (const name of ["used", "spare"]) {
    await buildReference({ out: references.folder(name), fasta, assembly: "Tiny" });
  }
  const { workflowId } = await lab.api.call("POST /workflows", { workflowName: "Genome", reference: "used" });

  await t.step("is closed to everyone else", async () => {
    for (const call of Object.keys(providerApi)) {
      const [method, path] = call.split(" ");
      await assertRefused(lab.raw(method, `/ra${path}`), 403, call);
      await assertRefused(fetch(`${server.url}/ra${path}`, { method }), 401, call);
    }
  });

  await t.step("a new workspace belongs to its first owner alone", async () => {
    await assertRefused(admin.raw("POST", "/ra/admin/workspaces", { subject: "Half", email: "nobody" }), 400);
    await admin.api.call("POST /admin/workspaces", {
      workspace: "New",
      email: "Head@example.org",
      trial: true,
    });
    const { workspaces: [, , created, ...more] } = await admin.api.call("GET /admin/workspaces", {});
    assert.deepEqual([created.owners, created.memberCount, created.trial, more], [
      ["head@example.org"],
      1,
      true,
      [],
    ]);
  });

  await t.step("a change shows in the workspace's log and in the provider's", async () => {
    await admin.api.call("PUT /admin/workspaces", { workspaceId, workspace: "Renamed", trial: true });
    const { workspace, trial } = await lab.api.call("GET /load_profile", {});
    assert.deepEqual([workspace.workspace, trial], ["Renamed", true]);
    await admin.api.call("PUT /admin/workspaces", { workspaceId, trial: false });
    for (const events of [await labLog(), (await admin.api.call("GET /admin/audit", {})).events]) {
      assert.deepEqual(events.slice(0, 3).map(({ action }) => action), [
        "provider.end_trial",
        "provider.start_trial",
        "provider.rename_workspace",
      ]);
    }
    await admin.raw("PUT", "/ra/admin/workspaces", {
      id_subject: workspaceId,
      details: { ic: "12345678", city: "Brno" },
    });
    await admin.api.call("PUT /admin/workspaces", { workspaceId, details: { city: "" } });
    assert.partialDeepStrictEqual((await lab.api.call("GET /load_profile", {})).workspace, {
      workspace: "Renamed",
      companyNumber: "12345678",
      city: null,
    });
    await assertRefused(admin.raw("PUT", "/ra/admin/workspaces", { id_subject: 99, trial: true }), 404);
  });

  await t.step("a failed analysis shows with its step and ids, and without any name", async () => {
    const { projectId } = await lab.api.call("POST /projects", {
      name: "Novakova",
      newWorkflowId: workflowId,
      newTechnologyId: 1,
    });
    await lab.upload(projectId, "Novakova.vcf", FOREIGN_VCF);
    const [{ sampleId }] = await lab.settled(projectId);
    await lab.api.call("POST /examination_validate", { sampleId, act: "BP" });
    const [job] = await until(async () => {
      const { jobs } = await admin.api.call("GET /admin/jobs", { state: "failed" });
      return jobs.length > 0 && jobs;
    }, 90);
    assert.deepEqual([job.queue, job.workspaceId, job.ids, job.attempts], [
      "analysis",
      workspaceId,
      "sample 1 · analysis 1",
      1,
    ]);
    assert.match(job.failure, /^(Starting|Annotating): /);
    assert.doesNotMatch(JSON.stringify(await admin.api.call("GET /admin/jobs", {})), /Novakova/);
    await assertRefused(admin.raw("POST", "/ra/examinations", { id_project: projectId }), 404);
  });

  await t.step("the administrator cannot enter a workspace unseen", async () => {
    await admin.api.call("POST /admin/workspace_owner", { workspaceId, email: admin.email });
    const { members } = await lab.api.call("GET /members", {});
    assert.deepEqual(members.filter(({ isAdmin }) => isAdmin).map(({ email }) => email), [admin.email]);
    assert.match((await labLog())[0].words, /made themselves an owner/);
  });

  await t.step("help with a user's sign-in shows in their workspace's log", async () => {
    await db.updateTable("users").set({ totpEnabled: true }).execute();
    await admin.api.call("POST /admin/account_reset", { userId });
    await admin.api.call("DELETE /admin/account_totp", { userId });
    assert.deepEqual((await labLog()).slice(0, 2).map(({ action, email }) => [action, email]), [
      ["user.totp_off", admin.email],
      ["user.reset_link", admin.email],
    ]);
    const { accounts } = await admin.api.call("GET /admin/accounts", {});
    assert.equal(accounts.find((account) => account.userId === userId).twoFactor, false);
    await assertRefused(admin.raw("DELETE", "/ra/admin/account_totp", { id_user: admin.actor.userId }), 403);
  });

  await t.step("only an installed reference that is not used or being built is removed", async () => {
    const { references: [spare, used] } = await admin.api.call("GET /admin/references", {});
    assert.deepEqual([spare.assembly, spare.bytes > 200, spare.workflows], ["Tiny", true, []]);
    assert.deepEqual(used.workflows, [{ workflowId, workflowName: "Genome", workspace: "Renamed" }]);
    const remove = (name) => admin.raw("DELETE", "/ra/admin/references", { name });
    await assertRefused(remove("used"), 409);
    for (const name of ["", "absent", "spare/versions"]) await assertRefused(remove(name), 404);
    {
      using _building = await lockFolder(references.folder("spare"));
      await assertRefused(remove("spare"), 409);
    }
    await admin.api.call("DELETE /admin/references", { name: "spare" });
    assert.deepEqual([...Deno.readDirSync(references.folder(""))].map(({ name }) => name), ["used"]);
  });

  await t.step(
    "readout admin recover gives a new password, and ends the second factor and sign-ins",
    async () => {
      const environment = { DATABASE_URL: postgres.url };
      const other = await runCli(["admin", "recover", "--email", lab.email], environment);
      assert.equal(other.code, 1);
      assert.match(other.stderr, /is not an administrator/);
      const { code, stdout, stderr } = await runCli(["admin", "recover"], environment);
      assert.equal(code, 0, stderr);
      await assertRefused(admin.raw("GET", "/ra/load_profile"), 401);
      const { api } = await signIn(server.url, {
        email: admin.email,
        password: /Password: (\S+)/.exec(stdout)[1],
      });
      assert.equal((await api.call("GET /admin/audit", {})).events[0].action, "provider.recover_admin");
      assert.equal((await api.call("GET /admin/audit_check", {})).problem, null);
    },
  );

  await t.step("a mistyped data folder does not become an installation", async () => {
    const READOUT_DATA = `${server.dataDir}/typo`;
    const { code, stderr } = await runCli(["admin", "recover"], { READOUT_DATA });
    assert.deepEqual([code, /holds no Readout database/.test(stderr), existsSync(READOUT_DATA)], [
      1,
      true,
      false,
    ]);
  });
});
