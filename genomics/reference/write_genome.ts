import { createHash, type Hash } from "node:crypto";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { contigKey } from "../../contract/contigs.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { readBytes } from "../formats/read_bytes.ts";
import { SOURCE_FILES } from "./layout.ts";

export interface WrittenContig {
  name: string;
  length: number;
  /** Of its first base in the written FASTA. */
  offset: number;
  md5: string;
}

const LINE_BASES = 60;
const NEWLINE = 10;
const HEADER_MARK = 62;
const MAX_HEADER_CHARS = 10_000;
const SAM_CONTIG_NAME = /^[0-9A-Za-z!#$%&+./:;?@^_|~-][0-9A-Za-z!#$%&*+./:;=?@^_|~-]*$/;
/** Tab, carriage return, space and the bytes of a BOM. */
const IGNORED = new Set([9, 13, 32, 0xef, 0xbb, 0xbf]);
const UPPER_BASE = new Uint8Array(256);
for (const base of "ACGTNRYSWKMBDHV") {
  UPPER_BASE[base.charCodeAt(0)] = UPPER_BASE[base.toLowerCase().charCodeAt(0)] = base.charCodeAt(0);
}

/** Rewrites a FASTA uncompressed, in upper case and even lines, with its `.fai` and Picard's `.dict`. */
export async function writeGenome(fasta: InputFile, dir: string): Promise<WrittenContig[]> {
  const [fastaPath, indexPath, dictionaryPath] = SOURCE_FILES.fasta.map((name) => `${dir}/${name}`);
  using writer = new FastaWriter(fasta.name, fastaPath);
  for await (const chunk of readBytes(fasta)) writer.push(chunk);
  const contigs = writer.finish();
  const index = contigs.map((c) => `${c.name}\t${c.length}\t${c.offset}\t${LINE_BASES}\t${LINE_BASES + 1}\n`);
  const dictionary = contigs.map((c) => `@SQ\tSN:${c.name}\tLN:${c.length}\tM5:${c.md5}\n`);
  await Deno.writeTextFile(indexPath, index.join(""));
  await Deno.writeTextFile(dictionaryPath, `@HD\tVN:1.6\n${dictionary.join("")}`);
  return contigs;
}

/** Works on bytes, since a whole chromosome may come on one line. */
class FastaWriter {
  readonly #file: string;
  readonly #out: number;
  readonly #contigs = new Map<string, WrittenContig>();
  #open?: { name: string; line: number; offset: number; length: number; md5: Hash };
  /** The header line so far, while inside one. */
  #header?: string;
  #line = 1;
  #lastByte = NEWLINE;
  #written = 0;

  constructor(file: string, path: string) {
    this.#file = file;
    this.#out = openSync(path, "w");
  }

  push(chunk: Uint8Array): void {
    let at = 0;
    while (at < chunk.length) {
      at = this.#header === undefined ? this.#readBases(chunk, at) : this.#readHeader(chunk, at);
    }
  }

  finish(): WrittenContig[] {
    if (this.#header !== undefined) this.#startContig(this.#header);
    this.#endContig();
    if (this.#contigs.size === 0) {
      throw new InputError(`${this.#file} holds no sequence. Is it a FASTA file?`);
    }
    return [...this.#contigs.values()];
  }

  [Symbol.dispose](): void {
    closeSync(this.#out);
  }

  #readHeader(chunk: Uint8Array, start: number): number {
    const newline = chunk.indexOf(NEWLINE, start);
    const end = newline < 0 ? chunk.length : newline;
    const header = this.#header + new TextDecoder().decode(chunk.subarray(start, end));
    this.#header = header.slice(0, MAX_HEADER_CHARS);
    if (newline >= 0) this.#startContig(this.#header);
    return end;
  }

  #readBases(chunk: Uint8Array, start: number): number {
    const mark = chunk.indexOf(HEADER_MARK, start);
    const end = mark < 0 ? chunk.length : mark;
    const bases = new Uint8Array(end - start);
    let count = 0;
    for (let at = start; at < end; at++) {
      const base = UPPER_BASE[chunk[at]];
      if (base !== 0 && this.#open) bases[count++] = base;
      else if (chunk[at] === NEWLINE) this.#line++;
      else if (!IGNORED.has(chunk[at])) throw this.#strayByte(chunk[at]);
    }
    if (count > 0) this.#writeBases(bases.subarray(0, count));
    if (end > start) this.#lastByte = chunk[end - 1];
    if (mark < 0) return end;
    // Two files joined without a line end between them would otherwise pass.
    if (UPPER_BASE[this.#lastByte] !== 0) throw this.#strayByte(HEADER_MARK);
    this.#header = "";
    return end + 1;
  }

  #strayByte(byte: number): InputError {
    const cause = this.#open
      ? `${JSON.stringify(String.fromCharCode(byte))} is not a base. Is this a FASTA file of DNA?`
      : 'a FASTA file starts with ">" and a contig\'s name. Is this the right file?';
    return InputError.at(this.#file, this.#line, cause);
  }

  #writeBases(bases: Uint8Array): void {
    const contig = this.#open!;
    contig.md5.update(bases);
    const wrapped = new Uint8Array(bases.length + Math.ceil(bases.length / LINE_BASES));
    let size = 0;
    let column = contig.length % LINE_BASES;
    for (let at = 0; at < bases.length; at++) {
      wrapped[size++] = bases[at];
      if (++column < LINE_BASES) continue;
      wrapped[size++] = NEWLINE;
      column = 0;
    }
    contig.length += bases.length;
    this.#write(wrapped.subarray(0, size));
  }

  #startContig(header: string): void {
    this.#endContig();
    const name = header.trim().split(/\s/)[0];
    if (!SAM_CONTIG_NAME.test(name)) {
      throw InputError.at(this.#file, this.#line, `"${name}" cannot be a contig's name in a BAM. Rename it.`);
    }
    const twin = this.#contigs.get(contigKey(name));
    if (twin) {
      throw InputError.at(
        this.#file,
        this.#line,
        `${name} repeats the contig ${twin.name}. Remove one of them.`,
      );
    }
    this.#write(new TextEncoder().encode(`>${name}\n`));
    this.#open = { name, line: this.#line, offset: this.#written, length: 0, md5: createHash("md5") };
    this.#header = undefined;
  }

  #endContig(): void {
    if (!this.#open) return;
    const { name, line, offset, length, md5 } = this.#open;
    if (length === 0) throw InputError.at(this.#file, line, `${name} has no bases. Is the file complete?`);
    if (length % LINE_BASES !== 0) this.#write(Uint8Array.of(NEWLINE));
    this.#contigs.set(contigKey(name), { name, length, offset, md5: md5.digest("hex") });
  }

  #write(bytes: Uint8Array): void {
    writeFileSync(this.#out, bytes);
    this.#written += bytes.length;
  }
}
