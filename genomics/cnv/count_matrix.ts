import { contigKey, contigRank } from "../../contract/contigs.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import type { Target } from "../formats/read_targets.ts";
import { readPlainRows } from "../reference/read_rows.ts";

export interface Bin extends Target {
  gc?: number;
}

/** Reads per target and sample. The bins are in genome order. */
export interface CountMatrix {
  bins: Bin[];
  samples: { name: string; counts: Float32Array }[];
}

const NAME = /^(names?|id|target)$/i;
const GC = /^gc([_. ]?content)?$/i;
const UNQUOTED_COMMA = /,(?=[^"]*(?:"[^"]*"[^"]*)*$)/;
const OTHER_DESCRIPTION = /^(gene|exon|width|length|size|strand)$/i;

/** Reads a table of contig, start and end (1-based, inclusive), any describing columns, and a column per sample. */
export async function readCountMatrix(file: InputFile): Promise<CountMatrix> {
  let titles: string[] | undefined;
  let hasCommas = false;
  let sampleColumns: number[] = [];
  let [nameColumn, gcColumn] = [-1, -1];
  const rows = new Map<string, { bin: Bin; counts: number[] }>();
  for await (const batch of readPlainRows(file)) {
    for (const { line, cells: raw } of batch) {
      if (!titles) hasCommas = raw.length === 1;
      // R and spreadsheets put names in quotes.
      const cells = (hasCommas ? raw.join("\t").split(UNQUOTED_COMMA) : raw)
        .map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
      if (cells.join("") === "" || cells[0].startsWith("##")) continue;
      const fault = (cause: string): InputError => InputError.at(file.name, line, cause);
      if (!titles) {
        titles = cells;
        sampleColumns = findSampleColumns(titles, fault);
        [nameColumn, gcColumn] = [NAME, GC].map((title) => cells.findIndex((cell) => title.test(cell)));
        continue;
      }
      if (cells.length !== titles.length) {
        throw fault(`expected ${titles.length} columns, as in the header, but found ${cells.length}.`);
      }
      const whole = (column: number): number => {
        // R writes 100000 as 1e+05.
        if (/^(\d{1,10}(\.0+)?|\d(\.\d{1,3})?e\+0[5-9])$/.test(cells[column])) return Number(cells[column]);
        throw fault(`${titles![column]} must be a whole number, but is "${cells[column].slice(0, 40)}".`);
      };
      const bin: Bin = { contig: cells[0], start: Math.max(0, whole(1) - 1), end: whole(2) };
      if (bin.end < bin.start) throw fault("the end lies before the start. Swap them.");
      if (cells[nameColumn] && cells[nameColumn] !== ".") bin.name = cells[nameColumn];
      if (Number(cells[gcColumn]) > 0) bin.gc = Number(cells[gcColumn]);
      const counts = sampleColumns.map(whole);
      // Exon lists hold a few empty intervals.
      if (bin.end === bin.start && counts.every((count) => count === 0)) continue;
      // A target listed once for each of two genes is one piece of evidence.
      if (rows.get(binKey(bin))?.counts.some((count, index) => count !== counts[index])) {
        throw fault("this target is listed twice, with different counts. Keep one line.");
      }
      rows.set(binKey(bin), { bin, counts });
    }
  }
  if (!titles || rows.size === 0) throw new InputError(`${file.name} holds no targets. Give a count matrix.`);
  const sorted = [...rows.values()].sort(({ bin: a }, { bin: b }) =>
    (a.contig === b.contig
      ? 0
      : contigRank(a.contig) - contigRank(b.contig) || (a.contig < b.contig ? -1 : 1)) ||
    a.start - b.start || a.end - b.end
  );
  return {
    bins: sorted.map(({ bin }) => bin),
    samples: sampleColumns.map((column, index) => ({
      name: titles[column],
      counts: Float32Array.from(sorted, ({ counts }) => counts[index]),
    })),
  };
}

function findSampleColumns(titles: string[], fault: (cause: string) => InputError): number[] {
  if (!/^#?(chr(om(osome)?)?|contig|seqnames|space)\tstart\t(end|stop)\t/i.test(titles.join("\t"))) {
    throw fault("expected a header: chrom, start, end, then a column for each sample.");
  }
  const columns = [...titles.keys()].slice(3)
    .filter((column) => ![NAME, GC, OTHER_DESCRIPTION].some((title) => title.test(titles[column])));
  if (columns.length === 0) throw fault("the header names no sample. Add a column of counts for each.");
  const odd = columns.find((column) => titles[column] === "" || titles.indexOf(titles[column]) !== column);
  if (odd !== undefined) throw fault(`column ${odd + 1} needs a sample name of its own.`);
  return columns;
}

function binKey({ contig, start, end }: Bin): string {
  return `${contigKey(contig)}:${start}-${end}`;
}

/** Joins the count files of single samples. Those counted on other targets cannot be compared, and stay apart. */
export async function readSampleCounts(files: { name: string; file: InputFile }[]): Promise<CountMatrix[]> {
  const matrices = new Map<string, CountMatrix>();
  for (const { name, file } of files) {
    const { bins, samples: [{ counts }] } = await readCountMatrix(file);
    const key = bins.map(binKey).join();
    if (!matrices.has(key)) matrices.set(key, { bins, samples: [] });
    matrices.get(key)!.samples.push({ name, counts });
  }
  return [...matrices.values()];
}
