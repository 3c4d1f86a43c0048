import assert from "node:assert/strict";
import type { AnnotatedCall } from "../../contract/calls.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { importCalls } from "../import/import_calls.ts";
import { analyseSample } from "../pipeline/analyse_sample.ts";
import { buildReference } from "../reference/build_reference.ts";
import { alleleKey } from "./alleles.ts";
import { simulateDemoReference } from "./demo_reference.ts";
import { demoSamples, writeSampleReads } from "./demo_run.ts";

Deno.test("the real pipeline finds DEMO-01's pathogenic +1 splice variant in its reads", async () => {
  using dir = tempDir();
  const demo = await simulateDemoReference({ out: `${dir.path}/sources`, seed: 1 });
  const reference = await buildReference({ out: `${dir.path}/reference`, ...demo.sources });
  const [sample] = demoSamples(demo, 1);
  const [r1, r2] = await writeSampleReads(demo, sample, `${dir.path}/reads`);
  const out = `${dir.path}/analysis`;
  await analyseSample({
    name: sample.name,
    lanes: [{ lane: "L001", r1, r2 }],
    reference,
    targets: demo.targets,
    out,
    threads: 1,
  });
  const calls: AnnotatedCall[] = [];
  await importCalls({
    vcf: inputFile(`${out}/variants.vcf.gz`),
    reference,
    onBatch: (batch) => Promise.resolve(void calls.push(...batch)),
  });

  const [planted] = sample.planted;
  const call = calls.find(({ allele }) => alleleKey(allele) === alleleKey(planted.allele));
  assert.ok(call?.annotation, "the planted variant is called and annotated");
  assert.deepEqual([call.zygosity, call.filters], ["het", []]);
  const [shown] = call.annotation.transcripts;
  assert.deepEqual([shown.gene, shown.tag, shown.consequences[0]], [
    planted.gene,
    "mane_select",
    "splice_donor_variant",
  ]);
  assert.match(shown.hgvsc ?? "", /^c\.\d+\+1G>A$/);
  assert.equal(call.annotation.clinvar?.significance, "Pathogenic");

  const called = new Set(calls.map(({ allele }) => alleleKey(allele)));
  assert.deepEqual(
    sample.variants.map(({ allele }) => alleleKey(allele)).filter((key) => !called.has(key)),
    [],
  );
});
