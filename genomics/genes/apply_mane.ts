import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { readLines } from "../formats/read_lines.ts";
import { type Transcript, withoutVersion } from "./transcript.ts";

interface ManeRow {
  refseq: string;
  ensembl: string;
  tag: Transcript["tag"];
}

const COLUMNS = ["RefSeq_nuc", "Ensembl_nuc", "MANE_status"];
const TAGS = new Map<string, Transcript["tag"]>([
  ["MANE Select", "mane_select"],
  ["MANE Plus Clinical", "mane_plus_clinical"],
]);

/** Tags the transcripts that a MANE summary lists and pairs them with their NM_ accession. Returns warnings. */
export async function applyMane(file: InputFile, transcripts: Transcript[]): Promise<string[]> {
  const rows = await readMane(file);
  let tagged = 0;
  let otherVersion = 0;
  for (const transcript of transcripts) {
    const row = rows.get(withoutVersion(transcript.id));
    if (!row) continue;
    tagged++;
    transcript.tag = row.tag;
    // Only the listed version is base for base the same as its RefSeq partner.
    if (transcript.id === row.ensembl) transcript.refseq = row.refseq;
    else if (transcript.id !== row.refseq) otherVersion++;
  }
  if (tagged === 0) return [`${file.name} lists none of the gene model's transcripts.`];
  if (otherVersion === 0) return [];
  return [
    `${file.name} lists another version of ${otherVersion} of the gene model's transcripts. They are preferred ` +
    "as MANE but get no paired RefSeq accession. Use the MANE release that matches the gene model.",
  ];
}

async function readMane(file: InputFile): Promise<Map<string, ManeRow>> {
  const rows = new Map<string, ManeRow>();
  let indexes: number[] | undefined;
  for await (const { lines, firstLine } of readLines(file)) {
    for (const [i, line] of lines.entries()) {
      if (line.trim() === "") continue;
      const cells = line.replace(/^#/, "").split("\t");
      if (!indexes) {
        indexes = COLUMNS.map((column) => cells.indexOf(column));
        if (!indexes.includes(-1)) continue;
        const cause = `the header has no ${
          COLUMNS[indexes.indexOf(-1)]
        } column. Use MANE's summary.txt file.`;
        throw InputError.at(file.name, firstLine + i, cause);
      }
      const [refseq, ensembl, status] = indexes.map((index) => cells[index]);
      const tag = TAGS.get(status);
      if (!refseq || !ensembl || !tag) {
        const cause = "expected two accessions and MANE Select or MANE Plus Clinical. Copy the file again.";
        throw InputError.at(file.name, firstLine + i, cause);
      }
      const row = { refseq, ensembl, tag };
      rows.set(withoutVersion(refseq), row).set(withoutVersion(ensembl), row);
    }
  }
  if (rows.size === 0) {
    throw new InputError(`${file.name} lists no transcripts. Use MANE's summary.txt file.`);
  }
  return rows;
}
