import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { uploadFile } from "../../client/upload_file.ts";
import { ROLE } from "../../contract/roles.ts";
import { STATUS } from "../../contract/statuses.ts";
import { assertRefused } from "../../tests/support/assert_refused.ts";
import { postgresPrograms, startPostgres } from "../../tests/support/postgres.ts";
import { filesUnder, smallLab } from "../../tests/support/small_lab.ts";
import { EMBEDDED, startTestServer, until } from "../../tests/support/test_server.ts";

Deno.test("a project's life on the embedded database", (t) => lifeSteps(t, EMBEDDED));

Deno.test("a project's life on a PostgreSQL server", { ignore: !postgresPrograms() }, async (t) => {
  await using postgres = await startPostgres();
  await lifeSteps(t, { DATABASE_URL: postgres.url });
});

async function lifeSteps(t, environment) {
  await using server = await startTestServer({ ...environment, READOUT_REANALYSIS_FEE: "7.5" });
  const { owner, dataDir, services: { db, store } } = server;
  const { api } = owner;
  const analyst = await server.member(ROLE.analyst);
  const lab = await smallLab(dataDir);
  const { workflowId } = await api.call("POST /workflows", {
    workflowName: "All",
    reference: "small",
    assay: "genome",
  });
  const validate = (sampleId, act) => api.call("POST /examination_validate", { sampleId, act });
  const statuses = async (projectId) => (await owner.settled(projectId)).map(({ status }) => status);

  /** A project whose samples have passed QC, then their ids. */
  async function passedProject(...names) {
    const { projectId } = await api.call("POST /projects", { newWorkflowId: workflowId, newTechnologyId: 1 });
    for (const name of names) await owner.upload(projectId, `${name}.vcf`, lab.vcf(4));
    const ids = (await owner.settled(projectId)).map(({ sampleId }) => sampleId);
    for (const id of ids) await validate(id, "BP");
    await owner.settled(projectId);
    for (const id of ids) await validate(id, "AP");
    return [projectId, ...ids];
  }
  const uploads = () => db.selectFrom("uploads").select("key").execute();
  const beginUpload = async (projectId, filename) =>
    await (await fetch(`${server.url}/ra/uploads`, {
      method: "POST",
      headers: {
        "Authorization": owner.token,
        "Tus-Resumable": "1.0.0",
        "Upload-Length": "10",
        "Upload-Metadata": `id_project ${btoa(projectId)},filename ${btoa(filename)}`,
      },
    })).body?.cancel();

  const [projectId, signed, second] = await passedProject("signed", "second");
  await api.call("PATCH /sign_out_vars", { sampleId: signed });
  const firstCall = async (sampleId) =>
    (await api.call("POST /vars", { sampleId, allVariantsMode: true })).variants[0];
  const carriers = async () => (await firstCall(signed)).germlineCarriers;
  const report = async () => await (await api.fetch("POST /make_report_vars", { sampleId: signed })).bytes();

  await t.step("an edit changes what it names, and a project keeps a name", async () => {
    await analyst.api.call("PUT /projects", { projectId, name: "Run 7", description: "First" });
    assert.deepEqual(await api.call("PUT /projects", { projectId, description: "" }), {
      message: "Project has been updated.",
    });
    await assert.rejects(api.call("PUT /projects", { projectId, name: " " }), { status: 400 });
    const { projects: [{ name, description }] } = await api.call("GET /projects", { projectId });
    assert.deepEqual([name, description], ["Run 7", ""]);
  });

  await t.step("a failed re-run keeps the earlier status, calls and frequencies", async () => {
    const before = [await firstCall(second), await carriers()];
    const { key } = await db.selectFrom("files").select("key").where("sampleId", "=", second).where(
      "kind",
      "=",
      "input",
    ).executeTakeFirst();
    Deno.writeTextFileSync(store.path(key), "damaged on disk");
    await api.call("PATCH /projects", { renew: { projectId } });
    assert.deepEqual(await statuses(projectId), [STATUS.signedOut, STATUS.passed]);
    assert.match((await owner.settled(projectId))[1].problem, /the earlier results stay/);
    assert.deepEqual([await firstCall(second), await carriers()], before);
    Deno.writeTextFileSync(store.path(key), lab.vcf(4));
  });

  await t.step("a re-run spares the signed, and counts again only after QC", async () => {
    const [pdf, { callId }] = [await report(), await firstCall(signed)];
    const plan = { restarted: ["second"], keptAsSigned: ["signed"], leftOut: [], feePerSample: 7.5 };
    assert.deepEqual(await api.call("GET /project_reanalysis", { projectId }), plan);
    assert.deepEqual(await api.call("PATCH /projects", { projectId }), {
      ...plan,
      message: "1 sample will be analysed again. Signed out, and kept as signed: signed.",
    });
    await assert.rejects(
      api.call("POST /examination_delete", { sampleId: second, withResults: true }),
      /is running/,
    );
    assert.deepEqual(await statuses(projectId), [STATUS.signedOut, STATUS.finished]);
    assert.deepEqual([await report(), (await firstCall(signed)).callId, await carriers()], [pdf, callId, 1]);
    await validate(second, "AP");
    assert.equal(await carriers(), 2);
  });

  await t.step("removing a project frees all that it held, and corrects the frequencies", async () => {
    const count = async () => (await db.selectFrom("calls").select("id").execute()).length;
    await until(async () => await count() === 8);
    const before = filesUnder(`${dataDir}/files`);
    const [doomed] = await passedProject("A", "B");
    await owner.upload(doomed, "late.vcf", lab.vcf(1));
    await uploadFile(api, Buffer.from("x"), { collection: "o", projectId: doomed, filename: "sheet.csv" });
    await beginUpload(doomed, "C_R1.fastq");
    await beginUpload(projectId, "other_R1.fastq");
    assert.equal(await carriers(), 4);
    const { bytes: _, ...contents } = await api.call("GET /project_contents", { projectId: doomed });
    assert.deepEqual(contents, {
      sampleCount: 3,
      analysedSamples: ["A", "B"],
      passedCount: 2,
      callCount: 8,
      fileCount: 4,
    });

    // Its status is 1, which hides the two analysed samples.
    const body = { project: { id_project: doomed, name: "a whole row" } };
    assert.match(
      await assertRefused(owner.raw("DELETE", "/ra/projects", body), 409),
      /^Project can not be removed\./,
    );
    await assertRefused(analyst.raw("DELETE", "/ra/projects", { ...body, with_results: true }), 403);
    const answer = await (await owner.raw("DELETE", "/ra/projects", { ...body, with_results: true })).json();
    assert.deepEqual([answer.status, answer.message, answer.projects.length], [
      1,
      "Project has been removed.",
      1,
    ]);
    assert.deepEqual(filesUnder(`${dataDir}/files`).sort(), before.sort());
    assert.equal((await uploads()).length, 1, "the other project's upload");
    assert.equal(await carriers(), 2);
    await until(async () => await count() === 8);
  });

  await t.step("removing a sample does the same for what was its own", async () => {
    await owner.upload(projectId, "other_R2.fastq", "@r\nA\n+\n5\n");
    const { sampleId } = (await owner.settled(projectId)).at(-1);
    const { status, message, samples } = await analyst.api.call("POST /examination_delete", { sampleId });
    assert.deepEqual([status, message, samples.length], [1, "Sample information has been removed.", 2]);
    assert.deepEqual(await uploads(), []);
    await assert.rejects(
      api.call("POST /examination_delete", { sampleId: second }),
      /Sample information can not be removed\./,
    );
    await api.call("POST /examination_delete", { sampleId: second, withResults: true });
    assert.equal(await carriers(), 1);
  });

  await t.step("what was once signed out stays, through a reset and a re-run", async () => {
    const [{ signOutId }] = (await api.call("GET /sign_out_history", { sampleId: signed })).history;
    const kept = { status: 409, message: /kept for good/ };
    async function assertKept() {
      for (const withResults of [false, true]) {
        await assert.rejects(api.call("DELETE /projects", { projectId, withResults }), kept);
        await assert.rejects(api.call("POST /examination_delete", { sampleId: signed, withResults }), kept);
      }
      await assert.rejects(
        api.call("POST /del_files", { collection: "q", projectId, filename: "signed.vcf" }),
        kept,
      );
      await assert.rejects(owner.upload(projectId, "signed.vcf", lab.vcf(2)), kept);
      assert.ok((await (await api.fetch("GET /sign_out_report", { signOutId })).bytes()).length > 0);
    }
    await assertKept();
    await api.call("PUT /sign_out_vars", { sampleId: signed });
    await assertKept();
    await api.call("PATCH /projects", { projectId });
    await owner.settled(projectId);
    await assert.rejects(
      api.call("POST /examination_reject", { sampleId: signed, reason: "Contaminated" }),
      kept,
    );
    await assertKept();
  });

  await t.step("a rejected sample shows its reason and no results, and can be run again", async () => {
    await owner.upload(projectId, "poor.vcf", lab.vcf(3));
    const { sampleId } = (await owner.settled(projectId)).at(-1);
    const run = async () => (await validate(sampleId, "BP"), (await statuses(projectId)).at(-1));
    await run();
    await validate(sampleId, "AP");
    await api.call("PATCH /examination", { sampleId });
    await api.call("PATCH /projects", { projectId });
    assert.equal((await owner.settled(projectId)).at(-1).readyForReport, false);

    await api.call("POST /examination_reject", { sampleId, reason: "Contaminated" });
    const { status, problem, variantCount } = (await owner.settled(projectId)).at(-1);
    assert.deepEqual([status, problem, variantCount], [STATUS.wrong, "QC was rejected: Contaminated", null]);
    await assert.rejects(firstCall(sampleId), { status: 409 });
    assert.equal(await run(), STATUS.finished);
    await assert.rejects(
      api.call("POST /examination_reject", { sampleId, reason: " " }),
      /give a reason/,
    );
  });
}
