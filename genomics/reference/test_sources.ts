import { tempDir } from "../../tests/support/temp_dir.ts";
import { openEvidence } from "../evidence/evidence_sources.ts";
import type { Evidence } from "../../contract/evidence.ts";
import { type InputFile, inputFile } from "../formats/input_file.ts";
import { type BuildOptions, buildReference } from "./build_reference.ts";
import type { Reference } from "./open_reference.ts";

/** chr1 of the tests: a run of A from 5 to 10, then ACGT over and over from 13 to 412, then 20 N. */
export const TEST_FASTA = `>chr1\nGCTCAAAAAAGC${"ACGT".repeat(100)}${"N".repeat(20)}\n>chrM\nGATCACAGGT\n`;

export const TEST_GENES = [
  "##gff-version 3",
  "1\tt\tgene\t13\t60\t.\t+\t.\tID=gene:G1;Name=GENE1;biotype=lncRNA",
  "1\tt\tlnc_RNA\t13\t60\t.\t+\t.\tID=transcript:ENST01;Parent=gene:G1;transcript_id=ENST01;version=1;biotype=lncRNA",
  "1\tt\texon\t13\t60\t.\t+\t.\tParent=transcript:ENST01",
  "",
].join("\n");

/** A VCF from records written as `CHROM POS ID REF ALT FILTER INFO`, and any `##` lines before them. */
export function vcfText(...lines: string[]): string {
  const records = lines.filter((line) => !line.startsWith("##")).map((line) =>
    line.split(" ").toSpliced(5, 0, ".").join("\t")
  );
  const header = lines.filter((line) => line.startsWith("##"));
  return ["##fileformat=VCFv4.2", ...header, "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO", ...records, ""]
    .join("\n");
}

export interface TestSources extends Disposable {
  path: string;
  out: string;
  fasta: InputFile;
  file(name: string, content: string | Uint8Array): InputFile;
  /** Builds into `out`, on the test genome unless told otherwise. */
  build(options?: Partial<BuildOptions>): Promise<Reference>;
}

/** A folder for a test's source files and the reference made of them. */
export function testSources(): TestSources {
  const dir = tempDir();
  const file: TestSources["file"] = (name, content) => inputFile(dir.write(name, content));
  const out = `${dir.path}/reference`;
  const fasta = file("genome.fa", TEST_FASTA);
  return { ...dir, out, fasta, file, build: (options) => buildReference({ out, fasta, ...options }) };
}

/** What a reference holds on an allele written as `chr1 4 CA C`. */
export async function evidenceOn(reference: Reference, allele: string): Promise<Evidence> {
  const [contig, position, ref, alt] = allele.split(" ");
  using evidence = await openEvidence(reference);
  return evidence.find({ contig, position: Number(position), ref, alt }, []);
}
