import assert from "node:assert/strict";
import { isRunning, STATUS } from "../../contract/statuses.ts";
import { alleleKey } from "../../genomics/simulate/alleles.ts";
import { demoPanel } from "../../genomics/simulate/demo_reference.ts";
import { demoSamples } from "../../genomics/simulate/demo_run.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { serverEnvironment, signIn, until } from "../../tests/support/test_server.ts";
import { readSettings } from "../settings.ts";
import { startServer } from "../start_server.ts";

Deno.test("the demo gives six reviewable samples, even when the first start is cut short", async () => {
  using dir = tempDir();
  const settings = readSettings(await serverEnvironment(dir.path, { READOUT_DEMO: "1" }));
  const demo = async ({ api }) => {
    const { projects } = await api.call("GET /projects", {});
    const { samples } = projects[0] ? await api.call("POST /examinations", projects[0]) : { samples: [] };
    return { projects, samples };
  };
  {
    await using first = await startServer(settings);
    const owner = await signIn(first.url);
    await until(async () => (await demo(owner)).samples.length > 0);
  }

  await using server = await startServer(settings);
  const owner = await signIn(server.url);
  const { projects, samples } = await until(async () => {
    const now = await demo(owner);
    const ended = now.samples.filter(({ status }) => status >= STATUS.wrong && !isRunning(status));
    return ended.length >= 6 && now;
  }, 600);
  assert.deepEqual(projects.map(({ synthetic }) => synthetic), [true]);
  const expected = demoSamples(demoPanel(1), 1);
  assert.deepEqual(
    samples.map(({ sampleName, status, problem }) => [sampleName, status >= STATUS.finished, problem]),
    expected.map(({ name }) => [name, true, null]),
  );

  const shown = [];
  for (const [index, { planted, variants: carried }] of expected.entries()) {
    const { variants } = await owner.api.call("POST /vars", {
      sampleId: samples[index].sampleId,
      pageSize: 500,
    });
    const called = new Set(variants.map(alleleKey));
    if (index === 0) assert.deepEqual(carried.filter(({ allele }) => !called.has(alleleKey(allele))), []);
    for (const { allele: { position, ref, alt }, gene } of planted) {
      const row = variants.find((row) => row.position === position && row.ref === ref && row.alt === alt);
      assert.equal(row?.gene, gene, `${samples[index].sampleName} at ${position}`);
      shown.push(row);
    }
  }
  assert.match(shown[0].hgvsc, /c\.\d+\+1G>A$/);
  assert.match(shown[0].consequence, /splice_donor_variant/);
  assert.deepEqual([shown[0].zygosity, shown[0].filterCodes, shown[0].clinvarSignificance], [
    "het",
    [],
    "Pathogenic",
  ]);

  const reviewed = await until(async () => {
    const { samples } = await demo(owner);
    return samples[4].statim && samples;
  });
  assert.deepEqual(
    reviewed.slice(0, 4).map(({ status }) => status),
    [STATUS.finished, STATUS.signedOut, STATUS.passed, STATUS.passed],
  );
  const signed = await owner.api.call("POST /vars", { sampleId: samples[1].sampleId, tab: "s" });
  assert.deepEqual(signed.variants.map(({ position }) => position), [expected[1].planted[0].allele.position]);

  const { patients } = await owner.api.call("GET /patients", {});
  assert.equal(new Set(patients.map(({ name, surname }) => name + surname)).size, patients.length);
  assert.ok(patients.every(({ synthetic }) => synthetic));
  for (const [index, { sampleId, patientId }] of reviewed.entries()) {
    const { sample } = await owner.api.call("GET /examination", { sampleId });
    assert.deepEqual(sample.hpo.map(({ hpoId }) => hpoId), expected[index].hpo);
    assert.ok(patientId);
  }
  assert.equal((await owner.api.call("GET /patient_family", reviewed[0])).family.length, 8);
});
