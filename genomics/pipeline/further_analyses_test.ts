import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { FurtherMetrics } from "../../contract/further_metrics.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { buildReference } from "../reference/build_reference.ts";
import { simulateDemoReference } from "../simulate/demo_reference.ts";
import { demoTumours, writeTumourReads } from "../simulate/repeats/demo_tumours.ts";
import { checkFurtherOptions, furtherAnalyses, type FurtherOptions } from "./further_analyses.ts";
import { VCF } from "./layout.ts";
import { planRegions } from "./plan_regions.ts";
import { alignInto } from "./test_support.ts";

const NO_CALLS = "##fileformat=VCFv4.2\n#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\tT\n";

Deno.test("the further analyses of the demo's tumours, from their reads", async (t) => {
  using dir = tempDir();
  const demo = await simulateDemoReference({ out: `${dir.path}/sources`, seed: 1 });
  const { fasta, genes } = demo.sources;
  const reference = await buildReference({ out: `${dir.path}/reference`, fasta, genes });
  const regions = await planRegions(demo.tumourTargets, reference.manifest.contigs, 50);
  const panel = { ...demo, tumourRegions: demo.tumourRegions.filter(({ name }) => name.startsWith("MSI")) };
  const [normal, ...tumours] = demoTumours(demo, 1);
  const msiNormal = `${dir.path}/${normal.name}`;

  async function analyse(sample: typeof normal, options: FurtherOptions): ReturnType<typeof furtherAnalyses> {
    const folder = `${dir.path}/${sample.name}`;
    await using runner = await alignInto(folder, reference, await writeTumourReads(panel, sample, folder));
    Deno.writeFileSync(`${folder}/${VCF}`, gzipSync(NO_CALLS));
    const context = { name: sample.name, type: "somatic", assay: "capture", reference, regions } as const;
    return await furtherAnalyses(runner, { ...context, ...options });
  }

  await t.step("a tract without reads and a small panel give reasons", async () => {
    const { warnings, ...metrics } = await analyse(normal, { polyT: demo.polyT.place });
    const { polyT, tmb, msi, microsatellites } = FurtherMetrics.parse(metrics);
    assert.deepEqual([polyT?.status, tmb?.perMegabase, msi], ["no_result", undefined, undefined]);
    assert.match(warnings.join(), /PolyT has no genotype/);
    assert.ok(microsatellites!.covered >= demo.repeats.microsatellites.length);
  });

  await t.step("against the normal's folder, one is unstable and the other stable", async () => {
    for (const tumour of tumours) {
      const { msi } = await analyse(tumour, { msiNormal });
      assert.equal(msi?.status === "scored" && msi.verdict, tumour.unstable ? "unstable" : "stable");
    }
  });

  await t.step("faulty options are refused before any work", async () => {
    const faults: [FurtherOptions, RegExp][] = [
      [{ polyT: "chr1:1-5" }, /has no TG repeat/],
      [{ msiNormal: `${dir.path}/sources` }, /There is no microsatellites.json at/],
      [{ msiBaseline: [fasta.path] }, /does not hold microsatellite lengths/],
      [{ msiNormal, msiBaseline: [msiNormal] }, /not both/],
      [{ msiNormal }, /somatic analyses only/],
    ];
    for (const [options, message] of faults) {
      await assert.rejects(checkFurtherOptions({ ...options, reference }), message);
    }
  });
});
