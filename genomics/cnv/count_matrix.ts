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

const DESCRIPTIONS = ["name", "gene", "exon", "gc", "width", "strand"];

/** Reads a table of contig, start and end (1-based, inclusive), any describing columns, and a column per sample. */
export async function readCountMatrix(file: InputFile): Promise<CountMatrix> {
  let titles: string[] | undefined;
  let sampleColumns: number[] = [];
  let [nameColumn, gcColumn] = [-1, -1];
  const rows = new Map<string, { bin: Bin; counts: number[] }>();
  for await (const batch of readPlainRows(file)) {
    for (const { line, cells: raw } of batch) {
      const cells = raw.map((cell) => cell.trim());
      if (cells.join("") === "" || cells[0].startsWith("##")) continue;
      const fault = (cause: string): InputError => InputError.at(file.name, line, cause);
      if (!titles) {
        titles = cells;
        sampleColumns = findSampleColumns(titles, fault);
        [nameColumn, gcColumn] = ["name", "gc"].map((key) => cells.findIndex((c) => c.toLowerCase() === key));
        continue;
      }
      if (cells.length !== titles.length) {
        throw fault(`expected ${titles.length} columns, as in the header, but found ${cells.length}.`);
      }
      const whole = (column: number): number => {
        if (/^\d{1,10}(\.0+)?$/.test(cells[column])) return Number(cells[column]);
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
  if (!/^#?(chr(om(osome)?)?|contig|seqnames)\tstart\t(end|stop)\t/i.test(titles.join("\t"))) {
    throw fault("expected a tab-separated header: chrom, start, end, then a column for each sample.");
  }
  const columns = [...titles.keys()].slice(3).filter((i) => !DESCRIPTIONS.includes(titles[i].toLowerCase()));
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
