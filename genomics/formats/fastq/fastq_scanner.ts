import { formatCount } from "../format_count.ts";
import { InputError } from "../input_error.ts";
import { MAX_LINE_CHARS } from "../read_lines.ts";

export interface FastqFacts {
  reads: number;
  bases: number;
  longestRead: number;
  /** 64 is the scale of Solexa and of Illumina before 2011. */
  qualityOffset: 33 | 64;
  /** The first line that breaks the layout of four lines a read, if any does. */
  irregularLine?: number;
}

const NEWLINE = 10, RETURN = 13, SPACE = 32, PLUS = 43, SLASH = 47, AT = 64, TILDE = 126;
const BOM_START = 0xef;
const IS_BASE = new Uint8Array(256);
for (const base of "ACGTUNRYSWKMBDHVacgtunryswkmbdhv.") IS_BASE[base.charCodeAt(0)] = 1;

/** Checks a FASTQ file as its bytes arrive. Making strings of the lines would cost more than the checks. */
export class FastqScanner {
  readonly #file: string;
  readonly #onRead?: (nameHash: number) => void;
  #expected: "title" | "sequence" | "quality" = "title";
  #rest: Uint8Array[] = [];
  #restLength = 0;
  #line = 0;
  #title: Uint8Array = new Uint8Array();
  #titleStart = 0;
  #titleEnd = 0;
  #length = 0;
  #qualities = 0;
  #lowest = TILDE;
  #highest = 0;
  #facts: FastqFacts = { reads: 0, bases: 0, longestRead: 0, qualityOffset: 33 };

  constructor(file: string, onRead?: (nameHash: number) => void) {
    this.#file = file;
    this.#onRead = onRead;
  }

  push(chunk: Uint8Array): void {
    // A plain view: Buffer's own indexOf is several times slower on short lines.
    const bytes = new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.length);
    let start = 0;
    for (let end; (end = bytes.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      if (this.#restLength > 0) this.#takeRest(bytes.subarray(0, end));
      else this.#take(bytes, start, end);
    }
    if (start === bytes.length) return;
    this.#rest.push(bytes.subarray(start));
    this.#restLength += bytes.length - start;
    if (this.#restLength > MAX_LINE_CHARS) {
      throw InputError.at(this.#file, this.#line + 1, "the line is longer than 64 MB. Is this a FASTQ file?");
    }
  }

  finish(): FastqFacts {
    if (this.#restLength > 0) this.#takeRest(new Uint8Array());
    if (this.#expected === "quality" && this.#length === 0) this.#endRead();
    if (this.#expected !== "title") throw this.#truncated();
    if (this.#facts.reads === 0) throw new InputError(`${this.#file} holds no reads. Copy the file again.`);
    // Only a file with nothing under Q26 and something over Q50 on today's scale is taken for the old one.
    const qualityOffset = this.#lowest >= 59 && this.#highest > 83 ? 64 : 33;
    return { ...this.#facts, qualityOffset };
  }

  #takeRest(tail: Uint8Array): void {
    const line = new Uint8Array(this.#restLength + tail.length);
    let offset = 0;
    for (const part of [...this.#rest, tail]) {
      line.set(part, offset);
      offset += part.length;
    }
    this.#rest = [];
    this.#restLength = 0;
    this.#take(line, 0, line.length);
  }

  #take(bytes: Uint8Array, start: number, end: number): void {
    this.#line++;
    if (end > start && bytes[end - 1] === RETURN) end--;
    if (this.#expected === "title") this.#takeTitle(bytes, start, end);
    else if (this.#expected === "quality") this.#takeQualities(bytes, start, end);
    else if (end > start && bytes[start] === PLUS) this.#takeSeparator(bytes, start, end);
    else this.#takeBases(bytes, start, end);
  }

  #takeTitle(bytes: Uint8Array, start: number, end: number): void {
    if (start === end) return;
    if (bytes[start] !== AT) {
      throw this.#fault(
        this.#facts.reads === 0
          ? bytes[start] >= BOM_START
            ? "the file starts with a byte order mark, as an editor saves it. Use the sequencer's own file."
            : "a read must begin with @. Is this a FASTQ file?"
          : "a new read should begin here, with @. The file is damaged: copy it again.",
      );
    }
    this.#title = bytes;
    this.#titleStart = start + 1;
    this.#titleEnd = end;
    this.#length = this.#qualities = 0;
    this.#expected = "sequence";
  }

  #takeBases(bytes: Uint8Array, start: number, end: number): void {
    for (let i = start; i < end; i++) {
      if (IS_BASE[bytes[i]] === 0) {
        throw this.#damaged(`the sequence holds ${show(bytes[i])}, which is no base`);
      }
    }
    this.#length += end - start;
  }

  #takeSeparator(bytes: Uint8Array, start: number, end: number): void {
    let same = end - start - 1 === this.#titleEnd - this.#titleStart;
    for (let i = start + 1, j = this.#titleStart; same && i < end; i++, j++) {
      same = bytes[i] === this.#title[j];
    }
    if (!same && end > start + 1) throw this.#damaged("the name after + differs from the read's name");
    this.#expected = "quality";
  }

  #takeQualities(bytes: Uint8Array, start: number, end: number): void {
    let lowest = this.#lowest, highest = this.#highest;
    for (let i = start; i < end; i++) {
      const byte = bytes[i];
      if (byte < lowest) lowest = byte;
      if (byte > highest) highest = byte;
    }
    const total = this.#qualities + end - start;
    // Qualities may go on over several lines and may begin with @, so a short line shows only on the next.
    const overruns = total > this.#length;
    if (overruns || (start === end && total < this.#length)) {
      const count = this.#qualities || total;
      if (this.#qualities > 0) this.#line--;
      throw this.#damaged(`the read has ${this.#length} bases but ${count} quality values`);
    }
    if (lowest <= SPACE || highest > TILDE) {
      throw this.#damaged(
        `the qualities hold ${show(lowest <= SPACE ? lowest : highest)}, which is no quality`,
      );
    }
    this.#lowest = lowest;
    this.#highest = highest;
    this.#qualities = total;
    if (total === this.#length) this.#endRead();
  }

  #endRead(): void {
    const facts = this.#facts;
    facts.reads++;
    facts.bases += this.#length;
    if (this.#length > facts.longestRead) facts.longestRead = this.#length;
    if (this.#line > facts.reads * 4) facts.irregularLine ??= facts.reads * 4 - 3;
    this.#expected = "title";
    this.#onRead?.(this.#nameHash());
  }

  /** FNV-1a of the name as the aligner pairs it: up to the first blank, without `/1` or `/2`. */
  #nameHash(): number {
    const title = this.#title;
    let end = this.#titleStart;
    while (end < this.#titleEnd && title[end] > SPACE) end++;
    if (title[end - 2] === SLASH && title[end - 1] >= 48 && title[end - 1] <= 57) end -= 2;
    let hash = 0x811c9dc5 | 0;
    for (let i = this.#titleStart; i < end; i++) hash = Math.imul(hash ^ title[i], 0x01000193);
    return hash >> 1;
  }

  #truncated(): InputError {
    const read = formatCount(this.#facts.reads + 1);
    return this.#fault(`the file is truncated: it ends in the middle of read ${read}. Copy it again.`);
  }

  #damaged(cause: string): InputError {
    return this.#fault(`${cause}. The file is damaged or truncated: copy it again.`);
  }

  #fault(cause: string): InputError {
    return InputError.at(this.#file, this.#line, cause);
  }
}

function show(byte: number): string {
  if (byte === SPACE) return "a space";
  return byte > SPACE && byte <= TILDE ? `"${String.fromCharCode(byte)}"` : `the byte ${byte}`;
}
