import { formatCount } from "../formats/format_count.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { InputWarnings } from "../formats/input_warnings.ts";
import { quote } from "../formats/quote.ts";
import { readBytes } from "../formats/read_bytes.ts";
import { assemblyOfContigs } from "../formats/vcf/assemblies.ts";
import type { Contents } from "./file_report.ts";

const MAX_TITLE_CHARS = 10_000;

interface Sequence {
  name: string;
  line: number;
  length: number;
}

export async function inspectFasta(file: InputFile): Promise<Contents> {
  const sequences = await readSequences(file);
  const warnings = new InputWarnings(file.name);
  const names = new Set<string>();
  for (const { name, line, length } of sequences) {
    if (name === "") throw InputError.at(file.name, line, "the sequence has no name. Write one after the >.");
    if (length === 0) throw InputError.at(file.name, line, `${quote(name)} has no bases. Is the file whole?`);
    if (names.has(name)) {
      warnings.add(line, `${quote(name)} is named twice, which a genome must not be.`, "twice");
    }
    names.add(name);
  }
  const bases = sequences.reduce((sum, { length }) => sum + length, 0);
  const assembly = assemblyOfContigs(sequences)?.name;
  const size = `${formatCount(sequences.length, "sequence")}, ${formatCount(bases, "base")}`;
  return {
    summary: [assembly ? `${size}, ${assembly} by their lengths` : size],
    facts: { sequences: sequences.length, bases, assembly },
    warnings: warnings.messages,
  };
}

/** Goes by chunks, not lines, since a whole chromosome may come on one line. */
async function readSequences(file: InputFile): Promise<Sequence[]> {
  const decoder = new TextDecoder();
  const sequences: Sequence[] = [];
  let line = 1;
  let atLineStart = true;
  let title: string | undefined;
  for await (const chunk of readBytes(file)) {
    for (const [index, part] of decoder.decode(chunk, { stream: true }).split("\n").entries()) {
      if (index > 0) [line, atLineStart, title] = [line + 1, true, undefined];
      if (part === "") continue;
      if (atLineStart && part[0] === ">") {
        sequences.push({ name: "", line, length: 0 });
        title = "";
      }
      atLineStart = false;
      const current = sequences.at(-1);
      if (title !== undefined) {
        title = (title + part).slice(0, MAX_TITLE_CHARS);
        // A copy, or the name would keep its whole chunk in memory.
        current!.name = structuredClone(title.slice(1).trim().split(/\s/, 1)[0]);
        continue;
      }
      const bases = part.replace(/[ \t\r]/g, "");
      const stray = current ? /[^ACGTNRYSWKMBDHV]/i.exec(bases)?.[0] : bases[0];
      if (stray) throw InputError.at(file.name, line, `${quote(stray)} is not a base. Is this FASTA of DNA?`);
      if (current) current.length += bases.length;
    }
  }
  return sequences;
}
