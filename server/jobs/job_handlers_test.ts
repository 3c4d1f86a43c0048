import assert from "node:assert/strict";
import { CNV_STATUS, MIN_CNV_SAMPLES } from "../../contract/cnv_words.ts";
import { STATUS } from "../../contract/statuses.ts";
import { startReviewLab } from "../../tests/support/review_fixture.ts";
import { until } from "../../tests/support/test_server.ts";
import { diskFull } from "../files/storage_error.ts";
import { readIdentity } from "../identity/read_identity.ts";

Deno.test("a job that uses up its attempts leaves its reason where its result would be", async (t) => {
  await using lab = await startReviewLab();
  const { projectId, services: { db, jobs, store }, owner: { api, actor } } = lab;
  for (const name of ["analysis", "cnv", "family", "identity"]) {
    await jobs.boss.updateQueue(name, { retryLimit: 0 });
  }
  await jobs.boss.pauseQueue("identity");
  const sampleId = await lab.addSample("Son", lab.demoCalls(0));
  await lab.addSample("Mother", lab.demoCalls(1));
  const ped = "F\tSon\t0\tMother\t1\t2\nF\tMother\t0\t0\t2\t1\n";
  await api.call("POST /list_import", { kind: "pedigree", projectId, filename: "f.ped", content: btoa(ped) });
  const counted = await lab.addProject("Reads", { bed: Deno.readTextFileSync(lab.panel.targets.path) });
  for (let n = 0; n < MIN_CNV_SAMPLES; n++) {
    const row = { workspaceId: actor.workspaceId, projectId: counted.projectId, name: `S${n}` };
    const { id } = await db.insertInto("samples").values({ ...row, status: STATUS.finished }).returning("id")
      .executeTakeFirstOrThrow();
    const blob = await store.addBytes(new Uint8Array(1));
    await db.insertInto("files").values({
      ...row,
      ...blob,
      sampleId: id,
      collection: "cnv",
      kind: "target_counts",
    })
      .execute();
  }
  store.scratch = store.localPath = () => Promise.reject(diskFull());
  await jobs.boss.resumeQueue("identity");
  await api.call("POST /family", { sampleId });
  await api.call("POST /cnv_analysis", { projectId: counted.projectId });

  await t.step("an identity check", async () => {
    await until(async () => !(await readIdentity(db, sampleId)).identityPending);
    assert.equal((await readIdentity(db, sampleId)).identityChecks[0].text, "Not checked. The disk is full.");
  });

  await t.step("a family", async () => {
    const family = await until(async () =>
      (await api.call("GET /families", { projectId })).families.find(({ state }) => state !== "running")
    );
    assert.deepEqual([family.state, family.reason], [
      "failed",
      "The family's analysis failed. The disk is full.",
    ]);
  });

  await t.step("a project's copy number", async () => {
    const { cnvProblem } = await until(async () =>
      (await api.call("GET /projects", { projectId: counted.projectId })).projects
        .find(({ cnvStatus }) => cnvStatus === CNV_STATUS.failed)
    );
    assert.match(cnvProblem, /The disk is full/);
  });

  await t.step("a re-run, which leaves the earlier results", async () => {
    const before = await lab.owner.settled(projectId);
    await api.call("PATCH /projects", { projectId });
    for (const [index, { status, variantCount, problem }] of (await lab.owner.settled(projectId)).entries()) {
      assert.deepEqual([status, variantCount], [STATUS.passed, before[index].variantCount]);
      assert.match(problem, /earlier results stay\. .*The disk is full/);
    }
  });
});
