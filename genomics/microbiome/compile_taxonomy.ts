import { writeFile } from "node:fs/promises";
import type { Lineage } from "../../contract/microbiome.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { quote } from "../formats/quote.ts";
import { readLines } from "../formats/read_lines.ts";
import { sourcePath } from "../reference/layout.ts";
import type { SourceAccount, SourceContext } from "../reference/source_context.ts";
import { parseLineage, sintaxHeader } from "./parse_lineage.ts";

const LENGTH = { min: 50, max: 10_000 };
const EXAMPLES = '">Bacteria;Firmicutes;Bacilli;..." or ">id;tax=d:Bacteria,p:Firmicutes,...;"';

interface Entry {
  line: number;
  lineage: Lineage;
  bases: string;
}

/** Rewrites a FASTA of 16S sequences, with lineages in any of the common layouts, in the one that vsearch reads. */
export async function compileTaxonomy(file: InputFile, { dir }: SourceContext): Promise<SourceAccount> {
  let [records, outOfRange] = [0, 0];
  async function* text(): AsyncGenerator<string> {
    for await (const entries of readEntries(file)) {
      const kept = entries.filter(({ bases }) => bases.length >= LENGTH.min && bases.length <= LENGTH.max);
      outOfRange += entries.length - kept.length;
      yield kept.map(({ lineage, bases }) => `>${sintaxHeader(++records, lineage)}\n${bases}\n`).join("");
    }
  }
  await writeFile(sourcePath(dir, "taxonomy"), text());
  const range = `${LENGTH.min} to ${LENGTH.max} bases`;
  if (records === 0) {
    throw new InputError(`${file.name} holds no sequence of ${range}. Give a FASTA of 16S genes.`);
  }
  return { records, setAside: [{ reason: `not of ${range}`, count: outOfRange }] };
}

async function* readEntries(file: InputFile): AsyncGenerator<Entry[]> {
  let entry: Entry | undefined;
  const whole = (entry: Entry): Entry => {
    if (entry.bases) return entry;
    throw InputError.at(file.name, entry.line, "the header has no sequence. Is the file cut short?");
  };
  for await (const { lines, firstLine } of readLines(file)) {
    const entries: Entry[] = [];
    for (const [index, text] of lines.entries()) {
      const line = firstLine + index;
      if (text.startsWith(">")) {
        if (entry) entries.push(whole(entry));
        const lineage = parseLineage(text.slice(1));
        if (!lineage) {
          throw InputError.at(file.name, line, `${quote(text)} gives no lineage. Write it as ${EXAMPLES}.`);
        }
        entry = { line, lineage, bases: "" };
      } else if (entry) entry.bases += readBases(file, line, text);
      else if (text.trim()) {
        throw InputError.at(
          file.name,
          line,
          `expected a header with ">", not ${quote(text)}. Give a FASTA file.`,
        );
      }
    }
    yield entries;
  }
  if (entry) yield [whole(entry)];
}

/** SILVA writes RNA, and its alignments have gaps. */
function readBases(file: InputFile, line: number, text: string): string {
  const bases = text.toUpperCase().replace(/[\s.-]+/g, "").replaceAll("U", "T");
  const stray = /[^ACGTRYSWKMBDHVN]/.exec(bases)?.[0];
  if (stray) {
    throw InputError.at(file.name, line, `${quote(stray)} is not a base. Give DNA or RNA sequences.`);
  }
  return bases;
}
