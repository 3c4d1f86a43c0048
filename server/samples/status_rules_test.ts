import assert from "node:assert/strict";
import { PROJECT_RULES, projectRefusal } from "../../contract/project_rules.ts";
import { ROLE } from "../../contract/roles.ts";
import { kindRefusal, refusal, SAMPLE_RULES } from "../../contract/sample_rules.ts";
import { STATUS } from "../../contract/statuses.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { smallLab } from "../../tests/support/small_lab.ts";
import { startTestServer } from "../../tests/support/test_server.ts";

Deno.test("the server goes by the rule tables, for every action, status and role", async (t) => {
  await using server = await startTestServer();
  const { owner, services: { db } } = server;
  const lab = await smallLab(server.dataDir);
  const { workflowId } = await owner.api.call("POST /workflows", {
    workflowName: "All",
    reference: "small",
    assay: "genome",
  });
  const users = await Promise.all(Object.values(ROLE).map((level) => server.member(level)));
  const setStatus = ({ sampleId }, status) =>
    db.updateTable("samples").set({ status }).where("id", "=", sampleId).execute();

  // Each sample has a project to itself.
  async function uploaded() {
    const { projectId } = await owner.api.call("POST /projects", {
      newWorkflowId: workflowId,
      newTechnologyId: 1,
    });
    await owner.upload(projectId, "S.vcf", lab.vcf(2));
    const [{ sampleId }] = await owner.settled(projectId);
    return { projectId, sampleId };
  }
  const passed = await uploaded();
  const signed = await uploaded();
  for (const act of ["BP", "AP"]) {
    for (const { sampleId, projectId } of [passed, signed]) {
      await owner.api.call("POST /examination_validate", { sampleId, act });
      await owner.settled(projectId);
    }
  }
  const [{ variantId }] = (await owner.api.call("POST /vars", { ...passed, allVariantsMode: true })).variants;
  const sign = async (
    sample,
  ) => (await setStatus(sample, STATUS.passed), owner.api.call("PATCH /sign_out_vars", sample));
  await sign(signed);

  const call = (name, more) => (api, sample) => api.call(name, { ...sample, ...more });
  const file = (name, more) => async (api, sample) =>
    await (await api.fetch(name, { ...sample, ...more })).bytes();
  const settle = ({ projectId }) => owner.settled(projectId);
  const input = { collection: "q", filename: "S.vcf" };

  /** How to try each action: on which sample (by default a new one each time it is used up), and how to undo it. */
  const SAMPLE_TRIALS = {
    changeInputs: { act: call("POST /del_files", input) },
    manageFiles: { on: passed, act: file("GET /get_file", input) },
    remove: { act: call("POST /examination_delete") },
    removeWithResults: { act: call("POST /examination_delete", { withResults: true }) },
    reanalyse: {
      on: passed,
      async act(api, { projectId }) {
        const { restarted } = await api.call("PATCH /projects", { projectId });
        if (restarted.length === 0) throw { status: 409 };
      },
      undo: settle,
    },
    run: { on: passed, act: call("POST /examination_validate", { act: "BP" }), undo: settle },
    cancel: {
      on: signed,
      async act(api, { sampleId }) {
        const setState = (state) =>
          db.updateTable("analyses").set({ state }).where("sampleId", "=", sampleId).execute();
        await setState("open");
        await api.call("POST /examination_cancel", { sampleId }).finally(() => setState("done"));
      },
    },
    readResults: { on: passed, act: call("POST /vars") },
    passQc: { on: passed, act: call("POST /examination_validate", { act: "AP" }) },
    rejectQc: { on: await uploaded(), act: call("POST /examination_reject", { reason: "Too shallow" }) },
    classify: { on: passed, act: call("POST /change_interpretation", { variantId, classValueA: 3 }) },
    preselect: { on: passed, act: call("POST /preselect_vars", { variantIds: [variantId] }) },
    printReport: { on: signed, act: file("POST /make_report_vars") },
    resetSignOut: { on: signed, act: call("PUT /sign_out_vars"), undo: sign },
    signOut: {
      on: passed,
      act: call("PATCH /sign_out_vars"),
      undo: (sample) => owner.api.call("PUT /sign_out_vars", sample),
    },
  };
  const PROJECT_TRIALS = {
    edit: { on: passed, act: call("PUT /projects", { name: "Renamed" }) },
    remove: { act: call("DELETE /projects") },
    removeWithResults: { act: call("DELETE /projects", { withResults: true }) },
    reanalyse: {
      on: passed,
      act: (api, { projectId }) => api.call("GET /project_reanalysis", { projectId }),
    },
  };

  async function tryEverywhere({ on, act, undo }, expect) {
    let sample = on;
    for (const status of Object.values(STATUS)) {
      for (const { api, actor: { roleLevel } } of users) {
        sample ??= await uploaded();
        await setStatus(sample, status);
        const refused = expect(status, roleLevel);
        const error = await act(api, sample).then(() => undefined, (error) => error);
        const label = `from status ${status} at level ${roleLevel}: ${error?.message}`;
        assert.equal(
          error ? error.status ?? error : 200,
          { role: 403, status: 409 }[refused?.cause] ?? 200,
          label,
        );
        if (refused) {
          const now = await db.selectFrom("samples").select("status").where("id", "=", sample.sampleId)
            .executeTakeFirst();
          assert.deepEqual(now, { status }, label);
        } else {
          await undo?.(sample);
          sample = on;
        }
      }
    }
  }

  await t.step("every action on samples with variants has a trial here", () => {
    const actions = Object.keys(SAMPLE_RULES).filter((action) =>
      !kindRefusal(action, ANALYSIS_TYPE.germline)
    );
    assert.deepEqual(Object.keys(SAMPLE_TRIALS).sort(), actions.sort());
    assert.deepEqual(Object.keys(PROJECT_TRIALS).sort(), Object.keys(PROJECT_RULES).sort());
  });
  for (const [action, trial] of Object.entries(SAMPLE_TRIALS)) {
    await t.step(
      `sample: ${action}`,
      () => tryEverywhere(trial, (status, level) => refusal(action, status, level)),
    );
  }
  for (const [action, trial] of Object.entries(PROJECT_TRIALS)) {
    await t.step(
      `project: ${action}`,
      () =>
        tryEverywhere(
          trial,
          (status, level) =>
            projectRefusal(action, { statusCounts: [{ status }], everSignedOut: false }, level),
        ),
    );
  }
});
