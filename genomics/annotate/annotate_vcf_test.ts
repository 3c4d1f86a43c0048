import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { buildReference } from "../reference/build_reference.ts";
import { annotateVcf } from "./annotate_vcf.ts";

const HEADER = [
  "##fileformat=VCFv4.2",
  '##INFO=<ID=CSQ,Number=.,Type=String,Description="Foreign">',
  '##FORMAT=<ID=GT,Number=1,Type=String,Description="Genotype">',
  "#CHROM POS ID REF ALT QUAL FILTER INFO FORMAT S1".replaceAll(" ", "\t"),
];
const GENES = [
  "mRNA 3 14 . + . ID=T1;gene=A%3BB",
  "exon 3 14 . + . Parent=T1",
  "CDS 3 14 . + 0 Parent=T1;protein_id=P1",
];
const RECORDS = [
  "1 7 rs1 C A,<DEL>,* 50 PASS CSQ=theirs GT 1/2",
  "1 8 . t c . . . GT 0/1",
  "1 9 . C G . . . GT 0/1",
  "1 10 . G . . . . GT 0/0",
  "1 6000 . C T . . . GT 1/1",
  "decoy 5 . A G . . . GT 0/1",
];

function vcfOf(records: string[]): string {
  return [...HEADER, ...records.map((record) => record.replaceAll(" ", "\t")), ""].join("\n");
}

async function annotate(
  vcf: string,
  format: "tsv" | "vcf",
  genes = GENES,
): Promise<{ text: string; warnings: string[] }> {
  using dir = tempDir();
  const reference = await buildReference({
    out: `${dir.path}/reference`,
    assembly: "test",
    fasta: inputFile(dir.write("genome.fa", `>chr1\nGGATGGCTTGGTAA${"C".repeat(6000)}\n`)),
    genes: inputFile(
      dir.write("genes.gff3", genes.map((line) => `1 . ${line}\n`.replaceAll(" ", "\t")).join("")),
    ),
  });
  let text = "";
  const write = (chunk: string): void => void (text += chunk);
  try {
    const warnings = await annotateVcf({
      vcf: inputFile(dir.write("in.vcf", vcf)),
      reference,
      format,
      write,
    });
    return { text, warnings };
  } catch (error) {
    assert.equal(text, "");
    throw error;
  }
}

Deno.test("gives every ALT a row, and warns of each kind that it cannot annotate", async () => {
  const { text, warnings } = await annotate(vcfOf(RECORDS), "tsv");
  const rows = text.split("\n").slice(1, -1).map((line) => line.split("\t"));
  assert.ok(rows.every((row) => row.length === 18));
  assert.deepEqual(rows.map((row) => [...row.slice(0, 4), row[7], row[12]].join(" ").trim()), [
    "1 7 C A missense_variant P1:p.Ala2Asp",
    "1 7 C <DEL>",
    "1 7 C *",
    "1 8 T C synonymous_variant P1:p.Ala2=",
    "1 9 C G",
    "1 10 G .",
    "1 6000 C T intergenic_variant",
    "decoy 5 A G",
  ]);
  assert.match(
    warnings.join("\n"),
    /line 5.*not spelled.*2 times.*\n.*line 7.*REF differs.*\n.*line 8.*\n.*line 10.*no sequence/,
  );
});

Deno.test("writes a VCF that bcftools reads, with a foreign CSQ and the genotypes untouched", async () => {
  using dir = tempDir();
  const { text } = await annotate(vcfOf(RECORDS), "vcf");
  const bcf = `${dir.path}/out.bcf`;
  execFileSync("bcftools", ["view", "-Ob", "-o", bcf, dir.write("out.vcf", text)]);
  const query = ["query", "-f", "%CSQ [%GT] %READOUT_UNANNOTATED %READOUT\\n", bcf];
  const lines = execFileSync("bcftools", query).toString().trim().split("\n");
  assert.equal(lines.length, RECORDS.length);
  assert.match(lines[0], /^theirs 1\/2 \.,not_sequence,not_sequence 1\|T1\|A%3BB\|1\|missense_variant\|/);
  assert.match(lines[1], /P1:p\.Ala2%3D/);
  assert.equal(lines[2], ". 0/1 ref_mismatch .");
  const fields = /Format: (.*)">/.exec(text)![1].split("|");
  for (const line of [lines[0], lines[4]]) assert.equal(line.split("|").length, fields.length);
});

Deno.test("cautions against the names on a transcript that the genome does not spell out", async () => {
  const slipping = [...GENES.slice(0, 2), "CDS 3 8 . + 0 Parent=T1", "CDS 8 14 . + 0 Parent=T1"];
  const { text, warnings } = await annotate(vcfOf([RECORDS[1], "1 20 . C T . . . GT 0/1"]), "vcf", slipping);
  assert.deepEqual(text.match(/\|\w*(?=\tGT)/g), ["|slipping", "|"]);
  assert.match(
    warnings.join("\n"),
    /line 5: an allele lies in T1. The coding sequence skips or repeats bases/,
  );
});

Deno.test("replaces its own earlier annotation", async () => {
  const { text } = await annotate(vcfOf(RECORDS), "vcf");
  const again = await annotate(text, "vcf");
  assert.equal(again.text, text);
  assert.match(again.warnings.join("\n"), /earlier READOUT annotation is replaced/);
});

Deno.test("refuses a damaged file or another build before it writes anything", async () => {
  await assert.rejects(annotate(vcfOf([...RECORDS, "1 x . C G . . . GT 0/1"]), "tsv"), /in.vcf, line 11/);
  const shifted = [20, 21, 22, 23, 24, 25].map((position) => `1 ${position} . A G . . . GT 0/1`);
  await assert.rejects(annotate(vcfOf(shifted), "tsv"), /seems to be on another/);
});
