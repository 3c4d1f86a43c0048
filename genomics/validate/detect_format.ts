import { sectionOf } from "../../contract/sample_sheet/sheet_tables.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { quote } from "../formats/quote.ts";
import { readLines } from "../formats/read_lines.ts";
import type { FileFormat } from "./file_report.ts";

const MAX_HEADER_LINES = 1_000_000;
const SAM_HEADER = /^@(HD|SQ|RG|PG|CO)\t/;
const BED_LINE =
  /^\S+\s+\d+\s+\d+(\s|$)|^"?[\w.]+"?([,;\t])"?\d[\d.E+ \xa0]*"?\2"?\d[\d.E+ \xa0]*"?(\2|$)|^"?chr\w*[\s,;"]+(chrom)?start\b/i;
const BED_TITLES = /^(name|score|thick|block|item|length|size|width|gc|exon|start|end|pool)/i;
const KNOWN =
  "Readout reads FASTQ, VCF, BED, interval lists, FASTA, GFF3, GTF, count matrices, sample sheets, lists and PED.";

/** Names a file's format from its content, never its name. Refuses a file that is none of them. */
export async function detectFormat(file: InputFile): Promise<FileFormat> {
  try {
    return await detectText(file);
  } catch (error) {
    // The readers of lists load libraries that would slow the start of every check.
    const { isWorkbook } = await import("../formats/table/read_table.ts");
    if (await isWorkbook(file)) return "list";
    throw error;
  }
}

async function detectText(file: InputFile): Promise<FileFormat> {
  let samHeader = false;
  let comments = false;
  for await (const { lines, firstLine } of readLines(file)) {
    for (const [index, written] of lines.entries()) {
      const line = written.trim();
      const format = byHeader(line) ?? (isCountMatrix(line, lines[index + 1]) ? "counts" : undefined);
      if (format) return format;
      samHeader ||= SAM_HEADER.test(line);
      comments ||= line !== "";
      if (line === "" || line.startsWith("#") || SAM_HEADER.test(line)) continue;
      if (isSampleSheet(lines)) return "sample_sheet";
      if (!samHeader && line.startsWith("@")) return "fastq";
      if (!samHeader && line.startsWith(">")) return "fasta";
      const { detectList, isPedLine } = await import("./detect_list.ts");
      if (!samHeader && isPedLine(line)) return "ped";
      const found = byRecord(line, samHeader) ?? await detectList(file);
      if (found) return found;
      throw InputError.at(file.name, firstLine + index, `${describe(line, samHeader)} ${KNOWN}`);
    }
    if (firstLine > MAX_HEADER_LINES) break;
  }
  if (samHeader) return "interval_list";
  throw InputError.at(
    file.name,
    1,
    `the file ${comments ? "holds only comments" : "is empty"}. Copy it again.`,
  );
}

function byHeader(line: string): FileFormat | undefined {
  if (/^"?(##(fileformat|INFO|FORMAT|contig)=|#CHROM\s+POS)/.test(line)) return "vcf";
  if (/^##gff-version\s+3/.test(line)) return "gff3";
  return /^(track|browser)(\s|$)/.test(line) ? "bed" : undefined;
}

/** By a section, which a title may precede; or by the titles of a sheet that has no sections. */
function isSampleSheet(lines: string[]): boolean {
  return lines.slice(0, 20).some((line) =>
    /^(header|reads|\w*settings|\w*data)$/.test(sectionOf(line) ?? "") ||
    /\bsample_?id\b/i.test(line) && /[,;\t"]index2?([,;\t"]|$)/i.test(line)
  );
}

/** A BED may have a row of titles too, but does not end in two columns of counts. */
function isCountMatrix(titles: string, row = ""): boolean {
  return /^#?(chr\w*|contig|seqnames)\tstart\t(end|stop)\t.*\t/i.test(titles) &&
    !titles.split("\t").slice(-2).some((title) => BED_TITLES.test(title)) &&
    row.trim().split("\t").slice(-2).every((cell) => /^\d+(\.0+)?$/.test(cell));
}

function byRecord(line: string, samHeader: boolean): FileFormat | undefined {
  if (samHeader) return /^\S+\s+\d+\s+\d+\s+[+-]/.test(line) ? "interval_list" : undefined;
  const attributes = /^(?:[^\t]+\t){3}\d+\t\d+\t[^\t]+\t[-+.?]\t[^\t]+\t(.*)/.exec(line)?.[1];
  if (attributes !== undefined) return /^\s*\w+ +"/.test(attributes) ? "gtf" : "gff3";
  // A BED's name may spell bases too, as the gene GAA does, but a score follows it and no allele.
  if (/^\S+\t\d+\t(?!\d+\t\S+\t[\d.+-])\S+\t[ACGTN]+\t/i.test(line)) return "vcf";
  return BED_LINE.test(line) ? "bed" : undefined;
}

function describe(line: string, samHeader: boolean): string {
  if (samHeader || line.startsWith("BAM\x01") || line.startsWith("CRAM")) {
    return "this file holds alignments. Turn it into reads with `samtools fastq`.";
  }
  if (line.startsWith("BCF\x02")) return "this is BCF. Convert it with `bcftools view -Oz`.";
  return `no known format starts with ${quote(line)}.`;
}
