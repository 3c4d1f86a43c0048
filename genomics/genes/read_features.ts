import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { readLines } from "../formats/read_lines.ts";
import type { Span } from "./transcript.ts";

/** One line of GFF3 or GTF; the two differ only in how they spell attributes. */
export interface Feature extends Span {
  line: number;
  contig: string;
  type: string;
  strand: string;
  phase: string;
  attributes: string;
}

export async function readFeatures(file: InputFile, onFeature: (feature: Feature) => void): Promise<void> {
  for await (const { lines, firstLine } of readLines(file)) {
    for (let i = 0; i < lines.length; i++) {
      const text = lines[i];
      if (text.startsWith("##FASTA")) return;
      if (text[0] !== "#" && text.trim() !== "") onFeature(parseFeature(text, file.name, firstLine + i));
    }
  }
}

function parseFeature(text: string, file: string, line: number): Feature {
  const columns = text.split("\t");
  if (columns.length < 9) {
    const cause = `expected 9 tab-separated columns but found ${columns.length}. ` +
      "Is this a whole GFF3 or GTF file?";
    throw InputError.at(file, line, cause);
  }
  const [contig, , type, from, to, , strand, phase, attributes] = columns;
  const start = Number(from);
  const end = Number(to);
  if (!Number.isInteger(start) || !Number.isInteger(end) || start < 1 || end < start || end >= 2 ** 31) {
    const cause = `"${from}" to "${to}" is not a range of positions. Both count from 1, the lower one first.`;
    throw InputError.at(file, line, cause);
  }
  if (strand.length !== 1 || !"+-.?".includes(strand)) {
    throw InputError.at(file, line, `the strand is "${strand}". It must be +, - or a dot.`);
  }
  if (phase.length !== 1 || !"012.".includes(phase)) {
    throw InputError.at(file, line, `the phase is "${phase}". It must be 0, 1, 2 or a dot.`);
  }
  return { line, contig, type, start, end, strand, phase, attributes };
}

/** A copy to keep. V8 ties a substring to the text it was cut from, which would hold the whole file in memory. */
export function detached(text: string): string {
  return JSON.parse(JSON.stringify(text));
}
