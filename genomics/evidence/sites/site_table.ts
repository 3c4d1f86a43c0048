import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import { contigKey } from "../../../contract/contigs.ts";
import type { Allele } from "../../../contract/effects.ts";
import { BLOCK_CHARS, type Page, type SiteDirectory, TRAILER_BYTES } from "./site_format.ts";

export interface Site {
  allele: Allele;
  payload: string;
}

interface Cursor {
  contig: string;
  /** Of one block. */
  text: string;
  /** The offset of a line. Every line before it lies before `position`. */
  line: number;
  position: number;
  nextBlockFrom: number;
}

const [TAB, ZERO] = ["\t".charCodeAt(0), "0".charCodeAt(0)];
const CACHED_PAGES = 64;
const CACHED_BLOCKS = 64;

/** Reads a site table, a block at a time. Contigs may be spelled by any alias. */
export class SiteTable implements Disposable {
  readonly #path: string;
  readonly #file: number;
  readonly #pagesByKey: Map<string, Page[]>;
  readonly #pagesByAlias = new Map<string, Page[]>();
  readonly #indexes = new Map<number, Float64Array>();
  readonly #blocks = new Map<number, string>();
  #cursor?: Cursor;

  constructor(path: string) {
    this.#path = path;
    this.#file = openSync(path, "r");
    try {
      const trailerAt = fstatSync(this.#file).size - TRAILER_BYTES;
      const length = new DataView(this.#read(trailerAt, TRAILER_BYTES).buffer).getUint32(0, true);
      const text = new TextDecoder().decode(this.#read(trailerAt - length, length));
      this.#pagesByKey = new Map((JSON.parse(text) as SiteDirectory).contigs);
    } catch (cause) {
      closeSync(this.#file);
      throw this.#damaged(cause);
    }
  }

  /** The payload of each record on exactly this normalised allele. */
  find({ contig, position, ref, alt }: Allele): string[] {
    const cursor = this.#seek(contig, position);
    if (!cursor) return [];
    const { text } = cursor;
    let linePosition = positionAt(text, cursor.line);
    while (linePosition < position) {
      linePosition = positionAt(text, cursor.line = text.indexOf("\n", cursor.line) + 1);
    }
    cursor.position = position;
    const payloads: string[] = [];
    for (let line = cursor.line; linePosition === position; linePosition = positionAt(text, line)) {
      const allele = `${ref}\t${alt}\t`;
      const [start, end] = [text.indexOf("\t", line) + 1, text.indexOf("\n", line)];
      if (text.startsWith(allele, start)) payloads.push(text.slice(start + allele.length, end));
      line = end + 1;
    }
    return payloads;
  }

  /** The records whose position is from `start` to `end`, inclusive, in order. */
  *within(contig: string, start: number, end: number): Generator<Site> {
    const pages = this.#pages(contig);
    const firstPage = Math.max(0, lastAtOrBefore(pages.length, (at) => pages[at].firstPosition, start));
    for (let at = firstPage; at < pages.length && pages[at].firstPosition <= end; at++) {
      const page = pages[at];
      const index = this.#index(page);
      const firstBlock = Math.max(0, lastAtOrBefore(page.blocks, (block) => index[2 * block], start));
      for (let block = firstBlock; block < page.blocks && index[2 * block] <= end; block++) {
        const text = this.#block(page, index, block);
        for (let line = 1; line < text.length; line = text.indexOf("\n", line) + 1) {
          const position = positionAt(text, line);
          if (position > end) return;
          if (position < start) continue;
          const [, ref, alt, ...payload] = text.slice(line, text.indexOf("\n", line)).split("\t");
          yield { allele: { contig, position, ref, alt }, payload: payload.join("\t") };
        }
      }
    }
  }

  [Symbol.dispose](): void {
    closeSync(this.#file);
  }

  /** Sorted look-ups go on from where the last one stopped. */
  #seek(contig: string, position: number): Cursor | undefined {
    const last = this.#cursor;
    if (last?.contig === contig && position >= last.position && position < last.nextBlockFrom) return last;
    const pages = this.#pages(contig);
    const pageAt = lastAtOrBefore(pages.length, (at) => pages[at].firstPosition, position);
    if (pageAt < 0) return undefined;
    const page = pages[pageAt];
    const index = this.#index(page);
    const block = lastAtOrBefore(page.blocks, (at) => index[2 * at], position);
    const nextBlockFrom = index[2 * block + 2] ?? pages[pageAt + 1]?.firstPosition ?? Infinity;
    return this.#cursor = { contig, text: this.#block(page, index, block), line: 1, position, nextBlockFrom };
  }

  #pages(contig: string): Page[] {
    let pages = this.#pagesByAlias.get(contig);
    if (!pages) this.#pagesByAlias.set(contig, pages = this.#pagesByKey.get(contigKey(contig)) ?? []);
    return pages;
  }

  #index({ offset, blocks }: Page): Float64Array {
    return this.#indexes.get(offset) ?? remember(
      this.#indexes,
      CACHED_PAGES,
      offset,
      new Float64Array(this.#read(offset, 2 * blocks * Float64Array.BYTES_PER_ELEMENT).buffer),
    );
  }

  #block(page: Page, index: Float64Array, block: number): string {
    const start = index[2 * block + 1];
    const end = block + 1 < page.blocks ? index[2 * block + 3] : page.offset;
    return this.#blocks.get(start) ?? remember(this.#blocks, CACHED_BLOCKS, start, this.#inflate(start, end));
  }

  #inflate(start: number, end: number): string {
    try {
      return inflateRawSync(this.#read(start, end - start), { chunkSize: 2 * BLOCK_CHARS }).toString();
    } catch (cause) {
      throw this.#damaged(cause);
    }
  }

  #read(offset: number, length: number): Uint8Array {
    if (offset < 0) throw this.#damaged();
    const bytes = new Uint8Array(length);
    if (readSync(this.#file, bytes, 0, length, offset) < length) throw this.#damaged();
    return bytes;
  }

  #damaged(cause?: unknown): Error {
    return new Error(`${this.#path} is damaged. Copy the reference again, or build it anew.`, { cause });
  }
}

/** The position that a block's line starts with. Infinite past the last line. */
function positionAt(text: string, line: number): number {
  if (line >= text.length) return Infinity;
  let position = 0;
  for (let at = line; text.charCodeAt(at) > TAB; at++) position = position * 10 + text.charCodeAt(at) - ZERO;
  return position;
}

/** The last of `count` ascending values that is not above `position`, or -1. */
function lastAtOrBefore(count: number, valueAt: (index: number) => number, position: number): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (valueAt(middle) <= position) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

function remember<T>(cache: Map<number, T>, limit: number, key: number, value: T): T {
  if (cache.size >= limit) cache.delete(cache.keys().next().value!);
  cache.set(key, value);
  return value;
}
