import assert from "node:assert/strict";
import type { Evidence } from "../../../contract/evidence.ts";
import { dataTest, publicData } from "../../../tests/support/public_data.ts";
import { inputFile } from "../../formats/input_file.ts";
import { readVcf } from "../../formats/vcf/read_vcf.ts";
import { evidenceOn, testSources, vcfText } from "../../reference/test_sources.ts";
import { openEvidence } from "../evidence_sources.ts";

/** The evidence on one allele, from one file for each `FILTER INFO`. */
async function lookUp(...records: string[]): Promise<Evidence> {
  using s = testSources();
  const gnomad = records.map((record, n) => s.file(`g${n}.vcf`, vcfText(`1 1 . G A ${record}`)));
  return await evidenceOn(await s.build({ gnomad }), "chr1 1 G A");
}

Deno.test("exomes and genomes are added up, population by population", async () => {
  const joint = "AC_joint=40;AN_joint=50000;AC_joint_afr=40;AN_joint_afr=10000";
  const { gnomad } = await lookUp(
    `PASS AC=10;AN=30000;nhomalt=1;AC_afr=10;AN_afr=4000;AC_afr_XX=9;AN_afr_XX=10;${joint}`,
    `PASS AC=30;AN=20000;nhomalt=2;AC_afr=30;AN_afr=6000;AC_nfe=0;AN_nfe=14000;${joint}`,
  );
  assert.deepEqual(gnomad, {
    maxAf: 0.004,
    population: "afr",
    alleleCount: 40,
    alleleNumber: 50000,
    homozygotes: 3,
    populations: [{ population: "afr", alleleCount: 40, alleleNumber: 10000 }],
  });
  assert.equal((await lookUp(`PASS ${joint}`)).gnomad?.maxAf, 0.004);
});

Deno.test("a founder population or a handful of alleles never makes a variant common", async () => {
  const founder = await lookUp(
    "PASS AC=60;AN=100000;AC_asj=60;AN_asj=3000;non_neuro_AC_nfe=9;non_neuro_AN_nfe=9",
  );
  assert.deepEqual([founder.gnomad?.maxAf, founder.gnomad?.populations?.[0].population], [0.0006, "asj"]);
  assert.equal((await lookUp("PASS AC=1;AN=10000;AC_eas=1;AN_eas=4")).gnomad?.maxAf, 0.0001);
  assert.deepEqual(await lookUp("PASS AC=1;AN=4;AF=0.25"), {
    gnomadDoubt: { reason: "few_alleles", filters: [], alleleCount: 1, alleleNumber: 4 },
  });
});

Deno.test("a filtered site gives no frequency, but is not absent", async () => {
  assert.deepEqual(await lookUp("AS_VQSR AC=900;AN=9000"), {
    gnomadDoubt: { reason: "filtered", filters: ["AS_VQSR"], alleleCount: 900, alleleNumber: 9000 },
  });
  assert.equal((await lookUp("RF AC=900;AN=9000", "PASS AC=1;AN=10000")).gnomad?.maxAf, 0.0001);
});

Deno.test("slimmed files give their stated frequency, for each ALT", async () => {
  assert.equal((await lookUp(". AF=0.01;AF_popmax=0.03")).gnomad?.maxAf, 0.03);
  assert.equal((await lookUp(". AC=50;AN=5000;AF=0.01;AF_nfe=0.02")).gnomad?.population, "nfe");
  using s = testSources();
  const reference = await s.build({ gnomad: s.file("g.vcf", vcfText("1 1 . G A,T . AC=1,20;AN=10000")) });
  assert.equal((await evidenceOn(reference, "1 1 G T")).gnomad?.maxAf, 0.002);
  using evidence = await openEvidence(reference);
  assert.deepEqual(evidence.gnomad!.coverageNear("chr1", 51), { records: 2, alleleNumber: 10000 });
  assert.equal(evidence.gnomad!.coverageNear("chr1", 52), undefined);
});

Deno.test("an allele is absent only where the installed files reach", async () => {
  using s = testSources();
  const fasta = s.file("long.fa", `>1\n${"G".repeat(100)}\n`);
  const reference = await s.build({ fasta, gnomad: s.file("g.vcf", vcfText("1 1 . G A . AC=1;AN=10000")) });
  assert.deepEqual(await evidenceOn(reference, "1 51 G A"), {});
  assert.deepEqual(await evidenceOn(reference, "1 52 G A"), { gnomadUncovered: true });
});

Deno.test("impossible numbers and files without frequencies are refused", async () => {
  await assert.rejects(lookUp("PASS AF=0,5"), /g0.vcf, line 3: AF cannot be "0,5"/);
  await assert.rejects(lookUp("PASS AC=5;AN=4"), /line 3: AC is above AN/);
  await assert.rejects(lookUp("PASS DP=5"), /holds no record with an allele frequency/);
});

dataTest("on well-covered sites the highest frequency is gnomAD's own grpmax", async () => {
  using s = testSources();
  const gnomad = inputFile(
    publicData("annotation/releases/gnomad/gnomad.exomes.v4.0.chr1-pcsk9-slice.vcf.gz"),
  );
  const reference = await s.build({ fasta: s.file("n.fa", `>1\n${"N".repeat(55_040_100)}\n`), gnomad });
  assert.equal(reference.manifest.sources.gnomad?.release, "4.0");
  using evidence = await openEvidence(reference);
  const records = (await Array.fromAsync((await readVcf(gnomad)).records)).flat();
  const comparable = records.filter((record) => record.filter === "PASS" && record.info("AF_grpmax"));
  assert.ok(comparable.length > 40);
  for (const record of comparable) {
    const found = evidence.gnomad!.find({ ...record, alt: record.alts[0] }).gnomad!;
    const expected = Math.max(Number(record.info("AF_grpmax")), Number(record.info("AF")));
    assert.ok(
      Math.abs(found.maxAf / expected - 1) < 1e-4,
      `${record.position}: ${found.maxAf} for ${expected}`,
    );
  }
});
