import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { STATUS } from "../../contract/statuses.ts";
import { alleleKey } from "../../genomics/simulate/alleles.ts";
import { DEMO_CNVS } from "../../genomics/simulate/cnv/demo_cnvs.ts";
import { demoPanel } from "../../genomics/simulate/demo_reference.ts";
import { demoSamples } from "../../genomics/simulate/demo_run.ts";
import { demoTrio } from "../../genomics/simulate/family/demo_trio.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { serverEnvironment, signIn, until } from "../../tests/support/test_server.ts";
import { readSettings } from "../settings.ts";
import { startServer } from "../start_server.ts";

Deno.test("the demo, even when the first start is cut short", async (t) => {
  using dir = tempDir();
  const settings = readSettings(await serverEnvironment(dir.path, { READOUT_DEMO: "1" }));
  const demo = async ({ api }) => {
    const { projects } = await api.call("GET /projects", {});
    const samples = [];
    for (const project of projects.toReversed()) {
      samples.push(...(await api.call("POST /examinations", project)).samples);
    }
    return { projects, samples };
  };
  {
    await using first = await startServer(settings);
    const owner = await signIn(first.url);
    await until(async () => (await demo(owner)).samples.length > 0);
  }

  await using server = await startServer(settings);
  const owner = await signIn(server.url);
  const { api } = owner;
  const isReviewed = () =>
    server.services.db.selectFrom("auditEvents").select("id").where("action", "=", "demo.review")
      .executeTakeFirst();
  await until(async () => await setTimeout(1000) ?? isReviewed(), 900);
  for (const { projectId } of (await demo(owner)).projects) await owner.settled(projectId);
  const { projects, samples } = await demo(owner);
  const named = Object.fromEntries(samples.map((sample) => [sample.sampleName, sample]));
  const grid = (name, query) =>
    api.call("POST /vars", { sampleId: named[name].sampleId, pageSize: 500, ...query });
  const expected = demoSamples(demoPanel(1), 1);

  await t.step("has synthetic projects whose samples have all been analysed, once", () => {
    assert.ok(projects.every(({ synthetic }) => synthetic));
    assert.deepEqual([...new Set(projects.map(({ app }) => app))].sort(), [
      "comgens",
      "fastras",
      "genetify",
      "gens",
    ]);
    assert.equal(Object.keys(named).length, samples.length);
    assert.deepEqual(samples.filter(({ status, problem }) => status < STATUS.finished || problem), []);
  });

  await t.step("shows the planted germline variants", async () => {
    const shown = [];
    for (const { name, planted } of expected) {
      const { variants } = await grid(name);
      for (const { allele, gene } of planted) {
        const row = variants.find((row) => alleleKey(row) === alleleKey(allele));
        assert.equal(row?.gene, gene, `${name} at ${allele.position}`);
        shown.push(row);
      }
    }
    const [{ hgvsc, consequence, zygosity, filterCodes, clinvarSignificance }] = shown;
    assert.match(hgvsc, /c\.\d+\+1G>A$/);
    assert.deepEqual(
      [consequence, zygosity, filterCodes, clinvarSignificance],
      ["splice_donor_variant", "het", [], "Pathogenic"],
    );
    const called = new Set((await grid(expected[0].name)).variants.map(alleleKey));
    assert.deepEqual(expected[0].variants.filter(({ allele }) => !called.has(alleleKey(allele))), []);
  });

  await t.step("shows the planted CNVs and no others, and each sample's PolyT genotype", async () => {
    for (const { name, polyT, dropout } of expected) {
      const { cnvData, polyTData } = await grid(name);
      assert.deepEqual(
        cnvData.map(({ copyNumber }) => copyNumber),
        // A target that was not captured looks like the loss of both copies.
        DEMO_CNVS[name] ? [DEMO_CNVS[name].copies] : dropout ? [0] : [],
        name,
      );
      assert.deepEqual(
        polyTData[0].polyT.split("/").sort(),
        polyT.map(([tg, t]) => `(TG)${tg}-${t}T`).sort(),
        name,
      );
    }
  });

  await t.step("finds each of the trio's planted variants with its own filter", async () => {
    await until(async () =>
      (await api.call("GET /families", named["TRIO-SON"])).families[0].state === "done"
    );
    const { deNovo, paternal, maternal, xLinked } = demoTrio(demoPanel(1), 1).planted;
    for (
      const [rule, planted] of Object.entries({
        deNovo: [deNovo],
        compound: [paternal, maternal],
        xLinked: [xLinked],
      })
    ) {
      const { variants } = await grid("TRIO-SON", { filter: { familyRules: [rule], impacts: ["HIGH"] } });
      const found = variants.filter(({ impact }) => impact === "HIGH").map(alleleKey);
      assert.deepEqual(found.sort(), planted.map(({ allele }) => alleleKey(allele)).sort(), rule);
    }
  });

  await t.step("tells its tumours apart, and finds a variant at about 1%", async () => {
    const verdicts = [];
    for (const name of ["DEMO-T1", "DEMO-T2"]) {
      verdicts.push((await api.call("GET /examination_msi_tmb", named[name])).msiResult.verdict);
    }
    assert.deepEqual(verdicts, ["unstable", "stable"]);
    const { variants } = await grid("DEMO-A1");
    assert.ok(variants.some(({ vaf, filterCodes }) => vaf < 0.02 && filterCodes.length === 0));
    assert.ok(named["GUT-01"].shannon > named["GUT-04"].shannon);
  });

  await t.step("has samples in several states, with synthetic patients", async () => {
    assert.deepEqual(
      expected.slice(0, 4).map(({ name }) => named[name].status),
      [STATUS.finished, STATUS.signedOut, STATUS.passed, STATUS.passed],
    );
    assert.ok(named["DEMO-05"].statim);
    const signed = await grid("DEMO-02", { tab: "s" });
    assert.deepEqual(signed.variants.map(({ position }) => position), [
      expected[1].planted[0].allele.position,
    ]);

    const { patients } = await api.call("GET /patients", {});
    assert.equal(new Set(patients.map(({ name, surname }) => name + surname)).size, patients.length);
    assert.ok(patients.every(({ synthetic }) => synthetic));
    for (const { name, hpo } of expected) {
      const { sample } = await api.call("GET /examination", named[name]);
      assert.deepEqual(sample.hpo.map(({ hpoId }) => hpoId), hpo);
      assert.ok(sample.patientId);
    }
    assert.equal((await api.call("GET /patient_family", named["DEMO-01"])).family.length, 8);
  });
});
