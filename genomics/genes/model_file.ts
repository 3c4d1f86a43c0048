import type { Transcript } from "./transcript.ts";

/*
 * A compiled gene model is four 32-bit words (format, then the lengths of the next three parts), a table with
 * one row per transcript, the exons' ends, a JSON header, and one JSON tuple per transcript for its other
 * fields. Opening it parses the header alone.
 */
const FORMAT = 0x52474d01;
const PREAMBLE_WORDS = 4;

/** The table's columns. Rows are sorted by contig and start; a last row closes the two offsets. */
export const COLUMN = { start: 0, end: 1, furthestEnd: 2, preference: 3, gene: 4, exons: 5, details: 6 };
export const ROW_WORDS = 7;

export interface ModelFile {
  /** Each contig's first row, and the row after its last. */
  contigs: { name: string; from: number; to: number }[];
  genes: string[];
  table: Int32Array;
  exons: Int32Array;
  details: Uint8Array;
}

/** `transcripts` come in the order of preference. */
export async function writeModelFile(path: string, transcripts: Transcript[]): Promise<void> {
  const genes = [...new Set(transcripts.map(({ gene }) => gene))].sort();
  const geneIndexes = new Map(genes.map((gene, index) => [gene, index]));
  const table = new Int32Array((transcripts.length + 1) * ROW_WORDS);
  const exons = new Int32Array(transcripts.reduce((sum, { exons }) => sum + 2 * exons.length, 0));
  const contigs: ModelFile["contigs"] = [];
  const details: string[] = [];
  let [row, exonWords, detailBytes] = [0, 0, 0];

  for (const [name, preferences] of Map.groupBy(transcripts.keys(), (index) => transcripts[index].contig)) {
    contigs.push({ name, from: row, to: row + preferences.length });
    let furthestEnd = 0;
    for (const preference of preferences.sort((a, b) => transcripts[a].start - transcripts[b].start)) {
      const transcript = transcripts[preference];
      const { start, end, gene } = transcript;
      furthestEnd = Math.max(furthestEnd, end);
      table.set(
        [start, end, furthestEnd, preference, geneIndexes.get(gene)!, exonWords, detailBytes],
        row++ * ROW_WORDS,
      );
      for (const exon of transcript.exons) {
        exons[exonWords++] = exon.start;
        exons[exonWords++] = exon.end;
      }
      details.push(packDetails(transcript));
      detailBytes += encoder.encode(details.at(-1)).length;
    }
  }
  table.set([exonWords, detailBytes], row * ROW_WORDS + COLUMN.exons);

  const header = encoder.encode(JSON.stringify({ contigs, genes }));
  const preamble = Int32Array.of(FORMAT, table.length, exons.length, header.length);
  const words = [preamble, table, exons].map(({ buffer }) => new Uint8Array(buffer));
  await Deno.writeFile(path, ReadableStream.from([...words, header, encoder.encode(details.join(""))]));
}

export function readModelFile(path: string): ModelFile {
  const bytes = Deno.readFileSync(path);
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  const [format, tableWords, exonWords, headerBytes] = words;
  const exonsAt = PREAMBLE_WORDS + tableWords;
  const headerAt = 4 * (exonsAt + exonWords);
  const details = bytes.subarray(headerAt + headerBytes);
  if (format !== FORMAT || details.length !== words[exonsAt - 1]) {
    throw new Error(
      "The reference's gene model is damaged or of another version. Build the reference again.",
    );
  }
  const { contigs, genes } = JSON.parse(decoder.decode(bytes.subarray(headerAt, headerAt + headerBytes)));
  const table = words.subarray(PREAMBLE_WORDS, exonsAt);
  return { contigs, genes, table, exons: words.subarray(exonsAt, exonsAt + exonWords), details };
}

export function transcriptAt({ table, exons, details, genes }: ModelFile, row: number): Transcript {
  const at = row * ROW_WORDS;
  const spans: Transcript["exons"] = [];
  for (let i = table[at + COLUMN.exons]; i < table[at + ROW_WORDS + COLUMN.exons]; i += 2) {
    spans.push({ start: exons[i], end: exons[i + 1] });
  }
  const packed = details.subarray(table[at + COLUMN.details], table[at + ROW_WORDS + COLUMN.details]);
  const values: unknown[] = JSON.parse(decoder.decode(packed));
  return Object.fromEntries([
    ["gene", genes[table[at + COLUMN.gene]]],
    ["start", table[at + COLUMN.start]],
    ["end", table[at + COLUMN.end]],
    ["exons", spans],
    ...DETAILS.map((field, i) => [field, values[i] ?? undefined]),
  ]);
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

const DETAILS = [
  "id",
  "contig",
  "strand",
  "biotype",
  "source",
  "cdsStart",
  "cdsEnd",
  "missingBases",
  "startIncomplete",
  "protein",
  "tag",
  "refseq",
  "selenocysteines",
  "matureMirnas",
  "caution",
] as const satisfies (keyof Transcript)[];

function packDetails(transcript: Transcript): string {
  return JSON.stringify(DETAILS.map((field) => transcript[field]));
}
