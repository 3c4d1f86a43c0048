import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { assertSurvivesMutation } from "../../tests/support/mutate_file.ts";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { InputError } from "../formats/input_error.ts";
import { inputFile } from "../formats/input_file.ts";
import { vcfText } from "../formats/vcf/vcf_fixture.ts";
import type { FileFormat, FileReport } from "./file_report.ts";
import { validateFiles } from "./validate_files.ts";

const READ = "@r1\nACGT\n+\n!!II\n";
const SAMPLES: Record<FileFormat, string> = {
  vcf: vcfText([
    "1 5 rs1 A C,AT,<NON_REF> 50 PASS DP=9;SR GT:AD:AF:PL 1/2:1,4,4,0:0.4,0.4,0:. 0/0:9,0,0,0",
    "1 9 . AT A . low DP4=1,2,3,4 DP:TAR:TIR 9:4,4:5,5 9:9,9:0,0",
    "2 9 . G G]1:5] . . . GT:RD:AD:FREQ 0|1:5:5:50% .",
  ], { samples: ["TUMOR", "NORMAL"], meta: ['##INFO=<ID=DP,Number=1,Type=Integer,Description="Depth">'] }),
  fastq: READ + READ,
  sample_sheet: "[Header],\n[Data]\nLane,Sample_ID\n1,A\n",
  bed: "track name=panel\nchr1 10 20\nchr1 15 30\n",
  interval_list: "@HD\tVN:1.6\n@SQ\tSN:1\tLN:99\n1\t11\t20\t+\tA\n",
  counts: "chrom\tstart\tend\tA\tB\n1\t1\t90\t5\t7\n",
  ped: "F child father 0 1 2\nF father 0 0 1 1\n",
  list: "Surname;Name;Birth date\nNovak;Jan;2019-03-04\n",
  fasta: ">one first\nACGT\nacgn\n>two\nAC\n",
  gff3: "1\tx\tmRNA\t1\t9\t.\t+\t.\tID=t\n1\tx\texon\t1\t9\t.\t+\t.\tParent=t\n",
  gtf: '#!genome-build x\n1\tx\texon\t1\t9\t.\t+\t.\tgene_id "g"; transcript_id "t";\n',
};

async function validate(files: Record<string, string | Uint8Array>): Promise<FileReport[]> {
  using dir = tempDir();
  return await validateFiles(
    Object.entries(files).map(([name, content]) => inputFile(dir.write(name, content))),
  );
}

function indexRows(folder: string): string[][] {
  return Deno.readTextFileSync(publicData(`${folder}/INDEX.tsv`)).trim().split("\n").slice(1).map((row) =>
    row.split("\t")
  );
}

Deno.test("tells each format from its bytes, plain or gzipped, whatever its name", async () => {
  for (const [format, text] of Object.entries(SAMPLES)) {
    for (const report of await validate({ "a.txt": text, "b.vcf": gzipSync(text) })) {
      assert.deepEqual([report.format, report.error], [format, undefined]);
    }
  }
});

Deno.test("a BED with numbers for score and strand, and a gene that spells bases, is a BED", async () => {
  const [{ format, ok }] = await validate({ a: "chr1\t100\t200\tGAA\t0\t1\n" });
  assert.deepEqual([format, ok], ["bed", true]);
});

Deno.test("checks a panel that has no heading", async () => {
  const [good, spoilt] = await validate({ a: "BRCA1\nATM\n", b: "BRCA1\nATM\nC9orf72\n2-Sep\n" });
  assert.deepEqual(good.facts, { kind: "panel", genes: 2 });
  assert.match(spoilt.error!, /line 4: 2-Sep is a date/);
});

Deno.test("says what each file holds", async () => {
  const [vcf, bed, fasta, gff3] = await validate({
    a: SAMPLES.vcf,
    b: SAMPLES.bed,
    c: SAMPLES.fasta,
    d: SAMPLES.gff3,
  });
  assert.equal(vcf.summary[1], "Sample TUMOR (tumour): 3 calls");
  assert.deepEqual(bed.summary, ["2 targets covering 20 bases on 1 contig"]);
  assert.equal((await validate({ a: "chr1;10;20;A\n" }))[0].format, "bed");
  assert.deepEqual(fasta.summary, ["2 sequences, 10 bases"]);
  assert.deepEqual(gff3.summary, ["1 transcript, 0 coding, on 1 contig"]);
});

Deno.test("refuses a file of another kind, saying what it is where it can", async () => {
  const reports = await validate({ a: gzipSync("BAM\x01"), b: "<html>\n", c: "", d: ">p\nMEEPQ\n" });
  const causes = [
    /holds alignments/,
    /no known format starts with "<html>"/,
    /is empty/,
    /line 2: "E" is not a base/,
  ];
  reports.forEach(({ error }, index) => assert.match(error!, causes[index]));
});

Deno.test("checks mates together, and lets the other samples pass", async () => {
  const reports = await validate({
    "A_R1.fq": READ + READ,
    "B_R2.fq": READ,
    "A_R2.fq": READ,
    "B_R1.fq": READ,
    "C_R1.fq": READ,
    "D_R1.fq": READ,
    "D_R2.fq": READ.slice(0, -3),
  });
  assert.deepEqual(reports.map(({ ok }) => ok), [false, true, false, true, true, false, false]);
  assert.match(reports[0].error!, /A_R2\.fq ends after 1 reads? but A_R1\.fq has 2/);
  assert.deepEqual(reports[1].summary, ["1 read, sample B, paired with B_R1.fq"]);
  assert.match(reports[4].warnings[0], /C_R2\.fq/);
  assert.match(reports[6].error!, /^D_R2\.fq/);
});

Deno.test("a mutated file of any format is read or refused by name, never a crash", async () => {
  for (const [format, text] of Object.entries(SAMPLES)) {
    await assertSurvivesMutation([text], async (file) => {
      const [{ error }] = await validateFiles([file]);
      if (error) throw new InputError(error);
    }, format === "vcf" ? 400 : 50);
  }
});

dataTest("reads every conformant VCF, and names a line of every other", async () => {
  for (const [path, verdict] of indexRows("formats/vcf-spec")) {
    const [{ error, warnings }] = await validateFiles([inputFile(publicData(`formats/vcf-spec/${path}`))]);
    const faults = error ? [error] : warnings.filter((warning) => !warning.includes("no known field"));
    if (verdict === "failed") assert.ok(faults.some((fault) => /, line \d+: /.test(fault)), path);
    else assert.equal(error, undefined);
  }
});

dataTest("accepts real reads, targets, genes and calls", async () => {
  const expected: Record<string, FileFormat> = {
    "reads/na12878-exome/NA12878_exome_R1.fastq.gz": "fastq",
    "reads/na12878-exome/NA12878_exome_R2.fastq.gz": "fastq",
    "formats/targets/cancer-panel-part.hg19.bed": "bed",
    "formats/targets/nv2_baits.hg19.interval_list.gz": "interval_list",
    "reads/reference-chr20/chr20.fa.gz": "fasta",
    "reads/reference-chr20/genes.mane.gff3.gz": "gff3",
    "vcf/ashkenazi.grch37.vcf.gz": "vcf",
  };
  const reports = await validateFiles(Object.keys(expected).map((path) => inputFile(publicData(path))));
  assert.deepEqual(reports.map(({ format, error }) => error ?? format), Object.values(expected));
  assert.equal(reports[0].facts.reads, 9103);
  assert.equal(reports[4].facts.bases, 10_200_000);
  assert.deepEqual([reports[6].facts.records, reports[6].facts.assembly], [9940, "GRCh37"]);
});
