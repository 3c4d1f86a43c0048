import assert from "node:assert/strict";
import { tempDir } from "../../../tests/support/temp_dir.ts";
import { inputFile } from "../input_file.ts";
import { readVcf, type VcfHeader, type VcfRecord } from "./read_vcf.ts";
import { vcfText } from "./vcf_fixture.ts";

const RECORD = "chr1 100 rs1 A G,AT 50.5 PASS XDP=1;NOTE=DP;DP=30;DB GT:AD 1/2:1,14,15";

async function read(text: string): Promise<{ header: VcfHeader; records: VcfRecord[]; warnings: string[] }> {
  using dir = tempDir();
  const { header, records, warnings } = await readVcf(inputFile(dir.write("a.vcf", text)));
  return { header, records: (await Array.fromAsync(records)).flat(), warnings };
}

Deno.test("reads the columns of a record, and INFO by whole keys", async () => {
  const { records: [record], warnings } = await read(vcfText([RECORD]));
  const { line, contig, position, id, ref, alts, qual, filter } = record;
  assert.deepEqual([line, contig, position, id, ref, alts, qual, filter], [
    3,
    "chr1",
    100,
    "rs1",
    "A",
    ["G", "AT"],
    50.5,
    "PASS",
  ]);
  assert.deepEqual(["DP", "DB", "D", "P"].map((key) => record.info(key)), ["30", "", undefined, undefined]);
  assert.deepEqual(["AD", "DP"].map((key) => record.sampleValue(0, key)), ["1,14,15", undefined]);
  assert.deepEqual(warnings, []);
});

Deno.test("reads header fields with commas and quotes in their descriptions", async () => {
  const meta = [
    '##FILTER=<ID=low,Description="Few, \\"poor\\" reads">',
    "##contig=<ID=1,length=9>",
    "##contig=<ID=2>",
  ];
  const { header } = await read(vcfText([], { meta, samples: ["A", "B"] }));
  assert.equal(header.filters.get("low"), 'Few, "poor" reads');
  assert.deepEqual(header.contigs, [{ name: "1", length: 9 }, { name: "2" }]);
  assert.deepEqual(header.samples, ["A", "B"]);
});

Deno.test("accepts CRLF, a BOM, trailing tabs, blank lines and lower-case bases", async () => {
  const text = `\ufeff${
    vcfText(["1 5 . a c,<del> . . . GT 0/1"]).replaceAll("\n", "\t\r\n")
  }\r\n\t\t\t\t\t\t\t\t\t\r\n`;
  const { header, records, warnings } = await read(text);
  assert.deepEqual(header.samples, ["S1"]);
  assert.deepEqual(records.map((r) => [r.ref, r.alts, r.qual, r.sampleText(0)]), [[
    "A",
    ["C", "<del>"],
    undefined,
    "0/1",
  ]]);
  assert.deepEqual(warnings, []);
});

Deno.test("refuses a damaged record with its line and cause", async () => {
  const cases: [string, RegExp][] = [
    ["1 5 . A C . . . GT", /9 tab-separated columns but the header has 10/],
    ["1 5 . A C . . . GT 0/1 1/1", /11 tab-separated columns/],
    ["1 1e3 . A C . . . GT 0/1", /POS "1e3"/],
    ["1 99999999999 . A C . . . GT 0/1", /POS/],
    ["1 5 . - C . . . GT 0/1", /REF "-"/],
    ["1 5 . A C/T . . . GT 0/1", /ALT "C\/T"/],
    ["1 5 . A C 3,5 . . GT 0/1", /QUAL "3,5"/],
    ["1 5 . A C . . DP=\0\0\0 GT 0/1", /zero bytes/],
    ["##fileformat=VCFv4.2", /header line stands among the records/],
  ];
  for (const [record, cause] of cases) {
    await assert.rejects(read(vcfText([RECORD, record])), new RegExp(`a\\.vcf, line 4: .*${cause.source}`));
  }
});

Deno.test("refuses a damaged header", async () => {
  await assert.rejects(read(""), /is empty/);
  await assert.rejects(read("##fileformat=VCFv4.2\n"), /ends before its #CHROM line/);
  await assert.rejects(read("@read1\nACGT\n"), /starts with "@read1"/);
  await assert.rejects(read(vcfText([]).replaceAll("\t", " ")), /not separated by tabs/);
  await assert.rejects(read(vcfText([], { samples: ["A", "A"] })), /two sample columns are named "A"/);
});

Deno.test("never reads a file cut inside a line without saying so", async () => {
  const text = vcfText([RECORD]);
  for (let cut = 1; cut <= RECORD.length; cut++) {
    const said = await read(text.slice(0, -cut)).then(({ warnings }) => warnings[0], String);
    assert.match(said, /line 3: .*(whole|[Cc]opy it again)/);
  }
});

Deno.test("gives up on endless blank lines", async () => {
  await assert.rejects(
    read(vcfText([RECORD]) + "\n".repeat(2_000_000)),
    /line 4: over a million blank lines/,
  );
});
