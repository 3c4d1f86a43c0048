import assert from "node:assert/strict";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { writeVcf } from "../formats/vcf/vcf_fixture.ts";
import { buildReference } from "../reference/build_reference.ts";
import { Random } from "../simulate/random.ts";
import { importAll, type Imported, referenceOf } from "./import_fixture.ts";

const BASES = new Random(1).bases(200);

/** SNVs whose first `wrong` have a REF that is not the genome's. */
function snvs(count: number, wrong = 0, contig = "1"): string[] {
  return Array.from({ length: count }, (_, at) => {
    const others = "ACGT".replace(BASES[at], "");
    return `${contig} ${at + 1} . ${at < wrong ? others[0] : BASES[at]} ${others[1]} . . . GT:AD 0/1:5,5`;
  });
}

function length(contig: string, bases: number): string {
  return `##contig=<ID=${contig},length=${bases}>`;
}

async function check(records: string[], meta: string[] = [], assembly = "GRCh38"): Promise<Imported> {
  using dir = tempDir();
  const reference = await referenceOf(dir, { chr1: BASES, chrM: BASES }, { assembly });
  return await importAll(writeVcf(dir, records, { meta }), reference);
}

Deno.test("accepts the assembly's true lengths, or those of a reference that holds part of it", async () => {
  for (const bases of [248956422, BASES.length]) {
    const { account } = await check(snvs(3), [length("1", bases), length("2", 242193529)]);
    assert.deepEqual(account.warnings.filter((warning) => !warning.includes("no gene model")), []);
  }
  assert.equal((await check(snvs(3), [length("1", 249250621)], "hg19")).calls.length, 3);
});

Deno.test("refuses another build by its lengths, even on contigs that the reference lacks", async () => {
  await assert.rejects(
    check(snvs(50), [length("1", 249250621)]),
    /seems to be on GRCh37, but the reference is GRCh38/,
  );
  await assert.rejects(check([], [length("chr7", 160567428)]), /seems to be on T2T-CHM13/);
});

Deno.test("a made-up assembly takes its own files and refuses human ones", async () => {
  assert.equal((await check(snvs(3), [length("1", BASES.length)], "Demo1")).calls.length, 3);
  for (const meta of [length("1", 248956422), length("2", 242193529)]) {
    await assert.rejects(
      check(snvs(3), [meta], "Demo1"),
      /seems to be on GRCh38, but the reference is Demo1/,
    );
  }
});

Deno.test("refuses another build by its REF bases, whatever the header says", async () => {
  await assert.rejects(check(snvs(40, 30)), /most likely GRCh37.*30 of 40 records checked, first on line 3/);
  await assert.rejects(check(snvs(40, 30), [length("1", 248956422)]), /REF differs/);
  await assert.rejects(check(snvs(40, 30), ["##reference=chm13v2.0.fa"]), /seems to be on T2T-CHM13/);
  await assert.rejects(check(snvs(1, 1)), /REF differs/);
  await assert.rejects(check([...snvs(4, 3), ...snvs(100, 0, "MT")]), /REF differs/);
});

Deno.test("keeps, flags and counts a few stray mismatches", async () => {
  const { calls, account } = await check(snvs(40, 2));
  assert.deepEqual(calls.filter((call) => call.refMismatch).map((call) => call.allele.position), [1, 2]);
  assert.equal(account.refMismatches, 2);
  assert.match(account.warnings[0], /line 3: REF differs.*2 times/);
});

Deno.test("takes contigs of unknown length only when their REF bases prove the build", async () => {
  await assert.rejects(check(snvs(2), [length("1", 300000)]), /another genome.*300,000 bases/);
  assert.match((await check(snvs(40), [length("1", 300000)])).account.warnings[0], /REF bases do match/);
});

Deno.test("refuses a file with no contig of the assembly, and warns when nothing shows the build", async () => {
  await assert.rejects(check(snvs(3, 0, "plasmid")), /none of its contigs, such as "plasmid"/);
  assert.match((await check(snvs(3, 0, "7"))).account.warnings[0], /Check that it is on GRCh38/);
});

Deno.test("leaves calls on another mitochondrial sequence unannotated", async () => {
  const { account } = await check([...snvs(3), ...snvs(2, 0, "chrM")], [length("chrM", 16571)]);
  assert.deepEqual([account.calls, account.unannotated], [5, 2]);
});

dataTest("tells real files' builds against part of chromosome 20", async () => {
  using dir = tempDir();
  const fasta = inputFile(publicData("reads/reference-chr20/chr20.fa.gz"));
  const reference = await buildReference({ out: `${dir.path}/reference`, fasta });
  const read = (path: string, column?: string): Promise<Imported> =>
    importAll(inputFile(publicData(path)), reference, column);

  const truth = (await read("reads/na12878-wgs/truth.vcf.gz")).account;
  assert.deepEqual([truth.calls > 150, truth.unannotated, truth.refMismatches], [true, 0, 0]);
  const tumour = (await read("vcf/tcga-coad.grch38.vcf.gz")).account;
  assert.deepEqual([tumour.records, tumour.refMismatches], [3313, 0]);
  await assert.rejects(read("vcf/ashkenazi.grch37.vcf.gz", "HG002"), /seems to be on GRCh37/);
  await assert.rejects(read("formats/callers/mutect2.vcf", "TUMOR"), /another genome/);
  await assert.rejects(read("formats/callers/freebayes.vcf"), /another genome/);
});
