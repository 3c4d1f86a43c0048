import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { readLines } from "../formats/read_lines.ts";
import { type Contig, placeOnReference, type Target } from "./targets.ts";

export interface Primer extends Target {
  /** 1 for a primer that is extended to the right. Absent where the file does not say: the reads then do. */
  strand?: 1 | -1;
  /** Shared by the primers of one amplicon, where the file says which they are. */
  amplicon?: string;
}

const LONGEST_PRIMER = 60;
const NOT_A_PRIMER = /^(#|(track|browser)(\s|$)|chr(om(osome)?)?1?\s+\w*start|$)/i;
const SIDE_IN_NAME =
  /^(.+)[_.-](?:(left|forward|fwd|for|fw|f)|right|reverse|rev|rv|r)(?:[_.-]?(?:alt)?\d*)?$/i;
const WHOLE = /^\d{1,10}$/;

/**
 * Reads primers in the reference's spelling and order, from a BED of primers with or without strands, a BEDPE of
 * pairs, or a BED of amplicons whose thick part is the insert.
 */
export async function loadPrimers(
  file: InputFile,
  reference: { manifest: { contigs: Contig[] } },
): Promise<{ primers: Primer[]; warnings: string[] }> {
  const found: Primer[] = [];
  for await (const { lines, firstLine } of readLines(file)) {
    for (const [index, raw] of lines.entries()) {
      const line = raw.trim();
      if (NOT_A_PRIMER.test(line)) continue;
      const primers = parseLine(line, `line ${firstLine + index}`);
      const fault = typeof primers === "string" ? primers : primers.map(faultOf).find(Boolean);
      if (fault) throw InputError.at(file.name, firstLine + index, fault);
      found.push(...primers as Primer[]);
    }
  }
  if (found.length === 0) throw new InputError(`${file.name} holds no primers. Give a BED or BEDPE file.`);
  const { placed, warnings } = placeOnReference(file, found, reference.manifest.contigs, "primer");
  return { primers: placed, warnings };
}

/** The primers of a line, or what is wrong with it. */
function parseLine(line: string, amplicon: string): Primer[] | string {
  const cells = line.split(/^\S+\t/.test(line) ? "\t" : /\s+/).map((cell) => cell.trim());
  const numbers = (...columns: number[]): boolean => columns.every((at) => WHOLE.test(cells[at] ?? ""));
  if (!numbers(1, 2)) return `expected a contig, a start and an end, but found "${line.slice(0, 60)}".`;
  const [contig, start, end] = [cells[0], Number(cells[1]), Number(cells[2])];
  const pair = (...spans: number[][]): Primer[] =>
    spans.sort((a, b) => a[0] - b[0])
      .map(([start, end], side) => ({ contig, start, end, strand: side === 0 ? 1 : -1, amplicon }));

  if (numbers(4, 5)) {
    return cells[3] === contig
      ? pair([start, end], [Number(cells[4]), Number(cells[5])])
      : `the two primers of a pair must lie on one contig, but these are on ${contig} and ${cells[3]}.`;
  }
  if (numbers(6, 7) && start < Number(cells[6]) && Number(cells[7]) < end) {
    return pair([start, Number(cells[6])], [Number(cells[7]), end]);
  }
  const sign = cells.slice(3, 6).findLast((cell) => cell === "+" || cell === "-");
  const named = SIDE_IN_NAME.exec(cells[3] ?? "");
  // A pair's "forward" primer is often named after its gene's strand, so a name settles only the pairing.
  const strand = sign ? sign === "+" ? 1 : -1 : undefined;
  return [{ contig, start, end, ...strand && { strand }, ...named && { amplicon: named[1] } }];
}

function faultOf({ start, end }: Primer): string | undefined {
  if (end <= start) return `a primer's end (${end}) must lie after its start (${start}).`;
  if (end - start > LONGEST_PRIMER) {
    return `${end - start} bases are too many for a primer. Is this the file of amplicons or targets? ` +
      "Give one line for each primer, or a BEDPE with one line for each pair.";
  }
}
