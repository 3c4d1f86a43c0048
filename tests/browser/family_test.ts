import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { STATUS } from "../../contract/statuses.ts";
import { queueAnalysis } from "../../server/analyses/start_analysis.ts";
import { lockSample } from "../../server/samples/find_sample.ts";
import { openBrowser, visit } from "../support/browser.ts";
import { familyVcf, trioSites } from "../support/family_vcf.ts";
import { pdfText } from "../support/pdf_text.ts";
import { startReviewLab, vcfText } from "../support/review_fixture.ts";
import { until } from "../support/test_server.ts";
import { addTypedProject } from "../support/typed_project.ts";

const PED = "F CHILD DAD MUM 1 2\nF DAD 0 0 1 1\nF MUM 0 0 2 1\n";
const SHOTS = Deno.env.get("SCREENSHOTS");

Deno.test("families and pairs, from a joint VCF to the report", async (t) => {
  await using lab = await startReviewLab();
  const { owner, owner: { api }, projectId } = lab;
  const { planted, background } = trioSites(lab);
  const sites = [...Object.values(planted), ...background];

  async function analyse(projectId, name, text) {
    await owner.upload(projectId, name, text);
    const samples = await until(async () => {
      const { samples } = await api.call("POST /examinations", { projectId });
      return samples.some(({ status }) => status === STATUS.uploaded) && samples;
    });
    for (const { sampleId, status } of samples) {
      if (status === STATUS.uploaded) await api.call("POST /examination_validate", { sampleId, act: "BP" });
    }
    return Object.fromEntries((await owner.settled(projectId)).map((one) => [one.sampleName, one.sampleId]));
  }
  async function rerun(sampleId) {
    const { db, jobs } = lab.services;
    await db.transaction().execute(async (trx) =>
      await queueAnalysis(trx, jobs, owner.actor, await lockSample(trx, owner.actor, sampleId))
    );
    await owner.settled(projectId);
  }
  const importPed = (text) =>
    api.call("POST /list_import", { kind: "pedigree", filename: "trio.ped", content: btoa(text), projectId });
  const settled = (id = projectId) =>
    until(async () => {
      const { families } = await api.call("GET /families", { projectId: id });
      return families.every(({ state }) => state !== "running") && families;
    });
  const nameOf = ({ contig, position }) =>
    Object.keys(planted).find((name) =>
      planted[name].contig === contig && planted[name].position === position
    );
  const shown = async (query) => (await lab.rows(query)).flatMap((row) => nameOf(row) ?? []).sort();

  const ids = await analyse(projectId, "trio.vcf", familyVcf(["CHILD", "DAD", "MUM"], sites));
  const sampleId = ids.CHILD;
  const fitting = (rule, more) => shown({ sampleId, filter: { familyRules: [rule], ...more } });
  const page = (familyRules) => api.call("POST /vars", { sampleId, filter: { familyRules } });

  await t.step("without a family, an inheritance rule hides nothing and says so", async () => {
    const { total, unfilteredTotal, unansweredRules, filterRules } = await page(["deNovo"]);
    assert.equal(total, unfilteredTotal);
    assert.deepEqual(unansweredRules, ["Not applied to CHILD: De novo. It is not the proband of a family."]);
    assert.match(filterRules.join(), /^Inheritance not applied/);
    await assert.rejects(api.call("POST /family", { sampleId }), {
      status: 400,
      message: /at least one relative/,
    });
    await assert.rejects(api.call("POST /family", { sampleId, memberIds: [ids.DAD] }), { status: 400 });
  });

  await t.step("ticked samples are compared", async () => {
    const sampleIds = [sampleId, ids.MUM];
    assert.deepEqual(await shown({ sampleIds, sharedBy: "one" }), ["deNovo", "paternal", "uncovered"]);
    assert.deepEqual(
      [...new Set(await shown({ sampleIds, sharedBy: "all" }))],
      ["maternal", "recessive", "xLinked"],
    );
  });

  await t.step("a pedigree with a cycle or an unknown sample is refused whole", async () => {
    await assert.rejects(importPed(PED.replace("DAD 0 0", "DAD CHILD 0")), { message: /ancestor|cycle/ });
    await assert.rejects(importPed(`${PED}F AUNT 0 0 2 1\n`), { message: /AUNT/ });
    assert.deepEqual((await api.call("GET /family_candidates", { projectId })).candidates, []);
    await importPed(PED);
  });

  await t.step("a family is made on screen, and leads to the proband's compound pair", async () => {
    await using browser = await openBrowser(lab.url);
    const screen = await browser.page(owner, { viewport: { width: 1280, height: 860 } });
    const shot = (name) => SHOTS && screen.screenshot({ path: `${SHOTS}/${name}.png` });
    await visit(screen, `/pro/gens?project=${projectId}&families=1`);
    await screen.getByRole("button", { name: "New family" }).click();
    await screen.getByLabel("Mother: MUM").waitFor();
    await shot("dialog");
    await screen.getByRole("dialog").getByRole("button", { name: "Analyse" }).click();
    const card = screen.getByRole("article", { name: "The family of CHILD" });
    await card.getByText("Analysed", { exact: true }).waitFor();
    await shot("families");
    await card.getByRole("button", { name: "Open variants" }).click();
    await screen.getByRole("columnheader", { name: "Father" }).waitFor();
    await screen.locator(".member-genotype", { hasText: "not covered" }).waitFor();
    await shot("grid");
    await screen.keyboard.press("f");
    await screen.getByLabel("Compound heterozygous").check();
    await screen.locator(".variant-grid td button[data-tip^='The other half']").first().click();
    await screen.getByText("Pairs with").waitFor();
    await shot("compound");
  });

  await t.step("each rule finds its own, and reference is not the same as not covered", async () => {
    assert.deepEqual(await fitting("deNovo"), ["deNovo", "uncovered"]);
    assert.deepEqual(await fitting("recessive"), ["recessive"]);
    assert.deepEqual(await fitting("xLinked"), ["xLinked"]);
    assert.deepEqual(await fitting("compound"), ["maternal", "paternal"]);
    const rows = await lab.rows({ sampleId, filter: { familyRules: ["deNovo"] } });
    const told = (name) => {
      const { marks, relatives } = rows.find((row) => nameOf(row) === name).family;
      return [marks[0].certain, ...relatives.map(({ relation, call }) => `${relation} ${call}`)];
    };
    assert.deepEqual(told("deNovo"), [true, "Mother ref", "Father ref"]);
    assert.deepEqual(told("uncovered"), [false, "Mother ref", "Father unknown"]);
    assert.deepEqual((await settled())[0].warnings, []);
  });

  await t.step("a second hit may be weaker than the filter, but a pair needs a first", async () => {
    assert.deepEqual(await fitting("compound", { depthOn: true, depthMin: 50 }), ["maternal", "paternal"]);
    assert.deepEqual(await fitting("compound", { depthOn: true, depthMin: 90 }), []);
    const { contig, position } = planted.recessive;
    const why = await api.call("POST /vars_why", {
      sampleId,
      filter: { familyRules: ["deNovo"] },
      text: `${contig}:${position}`,
    });
    assert.deepEqual(why.calls[0].hiddenBy, ["Inheritance: De novo"]);
  });

  await t.step("a changed card puts the result out of use, and a re-run makes it again", async () => {
    const { patientId } = (await settled())[0].members[1];
    await lab.services.db.updateTable("patients").set({ affected: null }).where("id", "=", patientId)
      .execute();
    const { total, unfilteredTotal, unansweredRules, variants } = await page(["deNovo"]);
    assert.deepEqual([total, variants[0].family], [unfilteredTotal, null]);
    assert.match(unansweredRules[0], /out of date/);

    const { db, store } = lab.services;
    const swapped = familyVcf(["DAD", "CHILD", "MUM"], sites);
    const inputs = await db.selectFrom("files").select("key").where("kind", "=", "input").execute();
    for (const { key } of inputs) await Deno.writeTextFile(store.path(key), swapped);
    await rerun(ids.DAD);
    assert.match((await settled())[0].warnings.join(), /Mother and Proband|Proband and Mother/);
    const { samples } = await api.call("POST /examinations", { projectId });
    assert.match(samples.find((one) => one.sampleId === sampleId).warnings.join(), /swapped/);

    for (const { key } of inputs) {
      await Deno.writeTextFile(store.path(key), familyVcf(["CHILD", "DAD", "MUM"], sites));
    }
    await rerun(ids.DAD);
    assert.deepEqual((await settled())[0].warnings, []);
  });

  await t.step("exports and the report say what the parents have", async () => {
    const filter = { familyRules: ["deNovo"] };
    const csv = await (await api.fetch("POST /export", { sampleId, filter, format: "csv" })).text();
    assert.match(csv, /Mother: reference \(depth 40, GQ 99\); Father: not covered/);
    const { variantId } = (await lab.rows({ sampleId, filter })).find((row) => nameOf(row) === "deNovo");
    await api.call("POST /examination_validate", { sampleId, act: "AP" });
    await api.call("POST /sign_out_vars", { sampleId, variantIds: [variantId], filter });
    await assert.rejects(api.call("DELETE /family", { sampleId }), { status: 409, message: /signed out/ });

    await api.call("POST /examination_delete", { sampleId: ids.DAD, withResults: true });
    assert.equal(await lab.services.db.selectFrom("familyCalls").selectAll().executeTakeFirst(), undefined);
    assert.equal((await settled())[0].state, "outdated");
    const pdf = Buffer.from(await (await api.fetch("POST /make_report_vars", { sampleId })).arrayBuffer());
    if (SHOTS) await Deno.writeFile(`${SHOTS}/report.pdf`, pdf);
    assert.match(
      await pdfText(pdf),
      /Father: reference \(depth 40, GQ 99\).*Compared with Mother, Father.*Inheritance: De novo/s,
    );
  });

  await t.step("a normal in a VCF of its own is called or not known, never reference", async () => {
    const somatic = await addTypedProject(lab, "Tumours", "somatic");
    const { deNovo, maternal } = planted;
    const calls = [deNovo, maternal].map(({ members: _, ...allele }) => allele);
    await analyse(somatic.projectId, "T.vcf", vcfText(calls));
    const { T, N } = await analyse(somatic.projectId, "N.vcf", vcfText(calls.slice(1)));
    await api.call("POST /family", { sampleId: T, memberIds: [N] });
    assert.match((await settled(somatic.projectId))[0].warnings.join(), /separate VCF/);
    const rows = await lab.rows({ sampleId: T, filter: { familyRules: ["somatic"] } });
    assert.deepEqual(
      rows.map((row) => [nameOf(row), row.family.relatives[0].call, row.family.marks]),
      [["deNovo", "unlisted", [{ rule: "somatic", certain: false }]]],
    );
  });

  await t.step("erasing a relative removes their genotypes from the proband's rows", async () => {
    const { db } = lab.services;
    const { resultId } = await db.selectFrom("families").select("resultId").where("resultId", "is not", null)
      .executeTakeFirstOrThrow();
    await api.call("PUT /sign_out_vars", { sampleId });
    await api.call("POST /family", { sampleId, memberIds: [ids.MUM] });
    const [{ members: [, mother] }] = await settled();
    assert.ok(
      (await lab.rows({ sampleId })).every(({ family }) => family.relatives[0].relation === "Mother"),
    );

    await api.call("DELETE /patient", { patientId: mother.patientId });
    const { total, unfilteredTotal, unansweredRules, variants } = await page(["deNovo"]);
    assert.deepEqual([total, unansweredRules.length], [unfilteredTotal, 1]);
    assert.ok(variants.every(({ family }) => family === null));
    assert.notEqual((await settled())[0].state, "done");
    const left = async (table) => await db.selectFrom(table).select("resultId").distinct().execute();
    assert.deepEqual([await left("familyCalls"), await left("familyPairs")], [[{ resultId }], []]);
  });
});
