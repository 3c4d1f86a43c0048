import assert from "node:assert/strict";
import * as fc from "fast-check";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { InputError } from "../formats/input_error.ts";
import { inputFile } from "../formats/input_file.ts";
import { SET_ASIDE } from "../formats/vcf/set_aside.ts";
import { type VcfParts, vcfText, writeVcf } from "../formats/vcf/vcf_fixture.ts";
import { Random } from "../simulate/random.ts";
import { importAll, type Imported, referenceOf, spell } from "./import_fixture.ts";

const GENOME = { chr1: "ACGTCAAAAGTCGATCGTACNNNNNNNNNN", chrM: "GATCACAGGT" };

async function importRecords(records: string[], parts?: VcfParts, column?: string): Promise<Imported> {
  using dir = tempDir();
  return await importAll(writeVcf(dir, records, parts), await referenceOf(dir, GENOME), column);
}

function snvs(sequence: string, from: number, to: number, contig = "chr1"): string[] {
  return [...sequence.slice(from - 1, to)].map((base, index) =>
    `${contig} ${from + index} . ${base} ${base === "A" ? "C" : "A"} . . . GT 0/1`
  );
}

Deno.test("warns that calls are intergenic only because the reference has no gene model", async () => {
  const { account } = await importRecords(["1 2 . C T . . . GT 0/1"]);
  assert.match(account.warnings.join(), /no gene model, so every call shows as intergenic/);
});

Deno.test("splits, left-aligns and renames calls, and accounts for every other allele", async () => {
  const { calls, account } = await importRecords([
    "1 1 . A <NON_REF> . . END=1 GT 0/0",
    "1 2 . C T,G,<NON_REF> 40 PASS . GT:AD 0/2:6,0,4,0",
    "NC_000001.11 8 . AA A,* 30 low . GT:AD 1/2:0,5,5",
    "1 11 . T <DEL> . . END=15 GT 0/1",
    "MT 3 . T C . . . GT:AD 1:0,90",
  ], { meta: ['##FILTER=<ID=low,Description="Few reads">'] });
  assert.deepEqual(calls.map((call) => [spell(call), call.type, call.zygosity, call.vaf, call.filters]), [
    ["chr1:2 C>G", "SNV", "het", 0.4, []],
    ["chr1:5 CA>C", "deletion", "het", 0.5, ["low"]],
    ["chrM:3 T>C", "SNV", "hom", 1, undefined],
  ]);
  assert.ok(calls.every((call) => call.annotation));
  assert.deepEqual([account.records, account.referenceRecords, account.alleles], [5, 1, 6]);
  assert.deepEqual(account.setAside.map(({ reason }) => reason), [
    SET_ASIDE.notCarried,
    SET_ASIDE.spanning,
    SET_ASIDE.copyNumber,
  ]);
  assert.deepEqual(account.filterDescriptions, { low: "Few reads" });
  assert.match(account.warnings.join(), /1 copy-number variant, listed on the CNV tab/);
});

Deno.test("keeps calls outside the reference, unannotated and counted", async () => {
  const places = ["1 2", "1 25", "1 500", "chr2 7", "2 7", "chr1_KI270706v1_random 9"];
  const { calls, account } = await importRecords(places.map((place) => `${place} . C T . . . GT 0/1`));
  assert.deepEqual(calls.map((call) => [!!call.annotation, call.refMismatch]), [
    [true, false],
    ...Array(4).fill([false, false]),
  ]);
  assert.equal(account.unannotated, 4);
  assert.match(account.warnings.join(), /4 calls outside the reference/);
});

Deno.test("keeps the better supported of two spellings of one allele", async () => {
  const { calls, account } = await importRecords([
    "1 5 . CA C 90 PASS . GT:AD 1/1:0,5",
    "1 7 . AA A 20 PASS . GT:AD 1/1:0,9",
    "1 8 . AA A 99 low . GT:AD 1/1:0,20",
  ]);
  assert.deepEqual(calls.map((call) => [call.altDepth, call.zygosity]), [[9, "hom"]]);
  assert.deepEqual(account.setAside, [{ reason: SET_ASIDE.duplicate, count: 2 }]);
});

Deno.test("two heterozygous records of one allele give one call of unknown zygosity, and a warning", async () => {
  const first = "1 5 . CA C . . . GT:AD 0|1:5,5";
  const { calls, account } = await importRecords([first, "1 8 . AA A . . . GT:AD 1|0:4,6"]);
  assert.deepEqual(calls.map((call) => [call.genotype, call.zygosity]), [["./1", "unknown"]]);
  assert.match(account.warnings.join(), /line 4: .*also on line 3; both are heterozygous/);

  const repeated = await importRecords([first, first]);
  assert.equal(repeated.calls[0].zygosity, "het");
  assert.match(repeated.account.warnings.join(), /also on line 3/);
});

Deno.test("a file with only a header has no calls, and warns that this is no result", async () => {
  const { batchSizes, account } = await importRecords([]);
  assert.deepEqual(batchSizes, []);
  assert.match(account.warnings[0], /no records\. This is not a negative result/);
});

Deno.test("needs a choice among several sample columns", async () => {
  const records = ["1 2 . C T . . . GT 0/0 1/1"];
  const parts = { samples: ["N", "T"] };
  await assert.rejects(importRecords(records, parts), /2 sample columns: N, T/);
  await assert.rejects(importRecords(records, parts, "X"), /no sample column named X.*N, T/);
  assert.equal((await importRecords(records, parts, "N")).calls.length, 0);
  assert.equal((await importRecords(records, parts, "T")).calls[0].zygosity, "hom");
});

Deno.test("gives one call when a twin left-aligns past thousands of others, and keeps batches small", async () => {
  using dir = tempDir();
  const chr1 = `${new Random(1).bases(3000)}G${"A".repeat(5000)}C`;
  const records = snvs(chr1, 1, 7998);
  records.splice(3001, 0, "chr1 3001 . GA G . . . GT 1/1");
  const vcf = writeVcf(dir, [...records, "chr1 8000 . AA A . . . GT 1/1"]);
  const { account, batchSizes } = await importAll(vcf, await referenceOf(dir, { chr1 }));
  assert.equal(account.calls, 7999);
  assert.ok(Math.max(...batchSizes) <= 1000);
});

Deno.test("gives the same calls for records in any order", async () => {
  using dir = tempDir();
  const random = new Random(2);
  const genome = { chr1: random.bases(2500, 0.1), chr2: random.bases(1500, 0.1) };
  const reference = await referenceOf(dir, genome);
  const records = Object.entries(genome).flatMap(([contig, bases]) =>
    Array.from(
      { length: bases.length - 3 },
      (_, at) =>
        `${contig} ${at + 1} . ${bases.slice(at, at + random.int(1, 3))} ${
          bases[at] + random.bases(random.int(0, 2), 0.1)
        } ${at} . . GT 1/1`,
    )
  );
  const read = async (rows: string[]): Promise<string[]> =>
    (await importAll(writeVcf(dir, rows), reference)).calls.map((call) => `${spell(call)} ${call.quality}`)
      .sort();
  const sorted = await read(records);
  for (
    const rows of [records.toReversed(), random.shuffled(records), [
      ...records.slice(9),
      ...records.slice(0, 9),
    ]]
  ) {
    assert.deepEqual(await read(rows), sorted);
  }
});

Deno.test("flags the two parts of a codon that an intron and several batches lie between", async () => {
  using dir = tempDir();
  const chr1 = `ATGGCTGC${"GT" + new Random(3).bases(2996) + "AG"}TGCTTAA`;
  const end = chr1.length;
  const gff3 = [
    `gene 1 ${end} . + . ID=gene:G;Name=G;biotype=protein_coding`,
    `mRNA 1 ${end} . + . ID=transcript:T;Parent=gene:G;biotype=protein_coding`,
    "exon 1 8 . + . Parent=transcript:T",
    `exon 3009 ${end} . + . Parent=transcript:T`,
    "CDS 1 8 . + 0 Parent=transcript:T",
    `CDS 3009 ${end} . + 1 Parent=transcript:T`,
  ].map((row) => `chr1 test ${row}\n`.replaceAll(" ", "\t")).join("");
  const vcf = writeVcf(dir, [...snvs(chr1, 4, 4), ...snvs(chr1, 8, 3010)]);
  const { calls } = await importAll(vcf, await referenceOf(dir, { chr1 }, { gff3 }));
  assert.deepEqual(calls.filter((call) => call.sharesCodon).map((call) => call.allele.position), [8, 3009]);
});

Deno.test("a mutated file is imported with an account that adds up, or refused", async () => {
  using dir = tempDir();
  const reference = await referenceOf(dir, GENOME);
  const head = vcfText([]);
  const body = vcfText([
    "1 2 . C T,G 9 PASS . GT:AD 1/2:1,4,5",
    "1 8 . AA A,* . . . GT:AF ./1:0.2,0",
    "M 1 . G GG . . . GT 1",
  ]).slice(head.length);
  const edits = fc.array(fc.tuple(fc.nat(body.length), fc.nat(2), fc.constantFrom(..."ACGTNR0129.,/*", "")), {
    maxLength: 2,
  });
  await fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      const text = changes.reduce(
        (text, [at, length, scrap]) => text.slice(0, at) + scrap + text.slice(at + length),
        body,
      );
      await importAll(inputFile(dir.write("a.vcf", head + text)), reference).catch((error) => {
        if (!(error instanceof InputError)) throw error;
      });
    }),
    { seed: 1, numRuns: 400 },
  );
});
