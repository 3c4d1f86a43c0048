import { Buffer } from "node:buffer";
import { InputError } from "./input_error.ts";

const MB = 1024 * 1024;
const STRETCH_BYTES = 8 * MB;
/** Even identical reads pack less well than this, as long as their names differ. */
const MAX_RATIO = 500;
/** gzip packs any text that repeats at least this well. */
const REPEAT_RATIO = 64;
const MAX_REPEATING_STRETCHES = 4;
/** A human chromosome fits. */
const MAX_RUN_BYTES = 256 * MB;
const MAX_PADDING_BYTES = 4096 * MB;
const NEWLINE = 10, RETURN = 13, FASTA_TITLE = 62;

/**
 * Refuses content that would keep a reader busy for hours or fill its memory: an endless line, or a gzip bomb.
 * Each stretch is judged by itself, so an honest start hides nothing.
 */
export class UnpackGuard {
  #fasta?: boolean;
  #sinceLineEnd = 0;
  #padding = 0;
  #paddingRun = 0;
  #stretch = 0;
  #stretchStart = 0;
  #repeating = 0;

  constructor(private readonly file: string) {}

  /** `packedBytes` is how much of a compressed file has been read so far. */
  check(chunk: Uint8Array, packedBytes?: number): void {
    this.#fasta ??= chunk[0] === FASTA_TITLE;
    const endsLine = chunk.includes(NEWLINE) || chunk.includes(RETURN);
    this.#sinceLineEnd = endsLine ? 0 : this.#sinceLineEnd + chunk.length;
    if (this.#sinceLineEnd > MAX_RUN_BYTES) {
      throw new InputError(`${this.file} has a line that is longer than 256 MB. Is it the right file?`);
    }
    if (packedBytes === undefined) return;
    if (this.#fasta && isPadding(chunk)) return this.#addPadding(chunk);
    this.#paddingRun = 0;
    this.#stretch += chunk.length;
    if (this.#stretch < STRETCH_BYTES) return;
    const ratio = this.#stretch / (packedBytes - this.#stretchStart);
    if (ratio > REPEAT_RATIO && repeats(chunk)) this.#repeating++;
    if (ratio > MAX_RATIO || this.#repeating === MAX_REPEATING_STRETCHES) throw this.#bomb();
    [this.#stretch, this.#stretchStart] = [0, packedBytes];
  }

  /** A genome is honestly padded with N, by the chromosome. */
  #addPadding(chunk: Uint8Array): void {
    this.#padding += chunk.length;
    this.#paddingRun = chunk.includes(FASTA_TITLE) ? 0 : this.#paddingRun + chunk.length;
    if (this.#paddingRun > MAX_RUN_BYTES || this.#padding > MAX_PADDING_BYTES) throw this.#bomb();
  }

  #bomb(): InputError {
    return new InputError(
      `${this.file} unpacks to the same text over and over, as a gzip bomb does. If it is genuine, unpack it first.`,
    );
  }
}

function isPadding(chunk: Uint8Array): boolean {
  return /^(N[\r\n]{0,2})+$/i.test(text(chunk.subarray(-200)).trimStart());
}

/** Honest records differ at least in a name or a position. */
function repeats(chunk: Uint8Array): boolean {
  const whole = text(chunk);
  return whole.length >= 4096 && whole.includes(whole.slice(0, whole.length / 2), 1);
}

function text({ buffer, byteOffset, length }: Uint8Array): string {
  return Buffer.from(buffer, byteOffset, length).toString("latin1");
}
