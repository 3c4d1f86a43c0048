import assert from "node:assert/strict";
import { ROLE } from "../../contract/roles.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { postgresPrograms, startPostgres } from "../../tests/support/postgres.ts";
import { startReviewLab } from "../../tests/support/review_fixture.ts";
import { addTypedProject } from "../../tests/support/typed_project.ts";

// On a server where there is one, since only there can two changes really meet.
Deno.test("classes", async (t) => {
  await using postgres = postgresPrograms() ? await startPostgres() : undefined;
  await using lab = await startReviewLab(postgres && { DATABASE_URL: postgres.url });
  const { owner } = lab;
  const colleague = await lab.member(ROLE.analyst);
  const calls = [1000, 2000, 3000].map((position) => lab.substitution("chr1", position));
  const sampleId = await lab.addSample("S1", calls, { pass: false });
  const [first, second, third] = (await lab.rows({ sampleId })).map((row) => row.variantId);
  const change = (user, input) =>
    user.api.call("POST /change_interpretation", {
      variantId: first,
      analysisType: ANALYSIS_TYPE.germline,
      ...input,
    });
  const read = (user, what, variantId = first) =>
    user.api.call("GET /change_interpretation", { variantId, what, analysisType: ANALYSIS_TYPE.germline });

  await t.step("wait for QC", async () => {
    await assert.rejects(change(owner, { classValueA: 4 }), /Pass the sample's QC first/);
    await owner.api.call("POST /examination_validate", { sampleId, act: "AP" });
  });

  await t.step("of two reviewers at once one wins, and the other is told who and what", async () => {
    const outcomes = await Promise.allSettled([
      change(owner, { classValueA: 4, classVersion: 0 }),
      change(colleague, { classValueA: 2, classVersion: 0 }),
    ]);
    const { value: won } = outcomes.find(({ value }) => value);
    const { reason: told } = outcomes.find(({ reason }) => reason);
    assert.equal(told.status, 409);
    assert.match(told.message, new RegExp(`^${won.classAUser} has meanwhile set class A of .* to Likely`));
    assert.equal((await read(owner, "hist")).classHistory.length, 1);
  });

  await t.step("A, B and the comment do not conflict with each other", async () => {
    await change(colleague, { classValueB: 5, descriptionB: "Segregates", classVersion: 0 });
    await change(owner, { comment: "Seen in the mother", classVersion: 0 });
    const { classHistory } = await read(owner, "hist");
    assert.deepEqual(classHistory.map(({ changed }) => changed), [["comment"], ["classB"], ["classA"]]);
    assert.partialDeepStrictEqual((await lab.rows({ sampleId }))[0], {
      classB: 5,
      classBUser: "Test Member 1",
      classBNote: "Segregates",
      comment: "Seen in the mother",
      classVersion: 3,
    });
  });

  await t.step("a form that sends B back unchanged leaves its author, and -1 clears", async () => {
    const changed = await change(owner, { classValueA: -1, classValueB: 5, descriptionB: "", comment: "" });
    assert.equal(changed.comment, "Seen in the mother", "the form never loaded it");
    assert.partialDeepStrictEqual(changed, { classA: null, classAUser: null, classBUser: "Test Member 1" });
  });

  await t.step("bad input is refused", async () => {
    await assert.rejects(change(owner, { classValueA: 3, descriptionA: "x".repeat(121) }), /description_a/);
    await assert.rejects(change(owner, { classValueA: 6 }), /class_value_a/);
    await assert.rejects(change(owner, {}), /Nothing to change/);
  });

  await t.step("a bulk change is all or nothing", async () => {
    await change(colleague, { variantId: third, classValueA: 1 });
    const variants = [second, third].map((variantId) => ({ variantId, classVersion: 0 }));
    await assert.rejects(owner.api.call("POST /change_interpretations", { variants, classValueA: 3 }), {
      status: 409,
    });
    assert.equal((await read(owner, "desc", second)).classA, null);
  });

  await t.step("a class outlives a re-run and shows in other samples", async () => {
    await lab.rerun(sampleId, calls.slice(1));
    assert.equal((await read(owner, "desc")).classB, 5);
    assert.equal((await lab.rows({ sampleId: await lab.addSample("S2", calls) }))[0].classB, 5);
  });

  await t.step("a tier is for somatic samples, and keeps its note, author and history", async () => {
    const { projectId } = await addTypedProject(lab, "Tumours", "somatic");
    const tumour = await lab.addSample("T", calls, { projectId });
    const tier = (user, input) =>
      user.api.call("POST /change_interpretation", { sampleId: tumour, variantId: second, ...input });
    await assert.rejects(tier(owner, { sampleId, tier: "IA" }), /Tiers are for the variants of somatic/);
    await assert.rejects(tier(owner, { tier: "IC" }), /tier/);
    await assert.rejects(tier(owner, { tierNote: "Melanoma" }), /no tier for this note/);

    await tier(colleague, { tier: "IIC", tierNote: "Melanoma", classVersion: 0 });
    await assert.rejects(tier(owner, { tier: "IV", classVersion: 0 }), {
      status: 409,
      message: /^Test Member 1 has meanwhile put 1:2000 .* in Tier II, level C\./,
    });
    await tier(owner, { classValueA: 3, classVersion: 0 });
    await tier(owner, { tier: "IIC" });
    const { variants, hiddenPathogenic } = await owner.api.call("POST /vars", {
      sampleId: tumour,
      filter: { tiers: ["none"] },
    });
    assert.deepEqual(variants.map((row) => row.variantId), [first, third]);
    assert.partialDeepStrictEqual(hiddenPathogenic, [{
      variant: { tier: "IIC", tierUser: "Test Member 1", tierNote: "Melanoma" },
      hiddenBy: ["Tier: none"],
    }]);
    assert.ok((await lab.rows({ sampleId })).every((row) => row.tier === null));

    assert.partialDeepStrictEqual(await tier(owner, { tier: "none" }), { tier: null, tierUser: null });
    const { classHistory } = await owner.api.call("GET /var_detail", { sampleId: tumour, variantId: second });
    assert.deepEqual(classHistory.map((one) => [...one.changed, one.tier]), [["tier", null], [
      "classA",
      "IIC",
    ], ["tier", "IIC"]]);
  });

  await t.step("partners see each other's classes only while both share", async () => {
    const partner = await lab.stranger();
    const { projectId } = await lab.addProject("Theirs", { user: partner });
    const theirs = await lab.addSample("T1", calls, { projectId, user: partner });
    assert.partialDeepStrictEqual((await lab.rows({ sampleId: theirs }, partner))[0], {
      classB: null,
      comment: null,
      germlineTotal: 1,
    });
    await change(partner, { classValueA: 3 });
    const seen = () =>
      Promise.all([owner, partner].map(async (user) => (await read(user, "part")).partnerClasses));
    await owner.api.call("POST /partner_sharing", { sharing: true });
    assert.deepEqual(await seen(), [[], []]);
    await partner.api.call("POST /partner_sharing", { sharing: true });
    const [[byUs], [byThem]] = await seen();
    assert.partialDeepStrictEqual(byUs, {
      workspace: "Another laboratory",
      partnerClassA: "Uncertain significance",
    });
    assert.ok(byThem.classB === 5 && !JSON.stringify(byThem).includes("mother"));
    await owner.api.call("POST /partner_sharing", { sharing: false });
    assert.deepEqual(await seen(), [[], []]);
  });
});
