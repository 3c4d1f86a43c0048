/** A run of read bases that lie against the reference without a gap. */
export interface Block {
  /** On the reference, from 1. */
  position: number;
  /** In the read, from 0. */
  offset: number;
  length: number;
}

export interface AlignedRead {
  /** Shared by the two reads of a pair, and by no others. */
  fragment: string | symbol;
  reverse: boolean;
  /** The aligned part, 1-based and inclusive. */
  start: number;
  end: number;
  /** The bases between its primers. Those outside place the read, but say nothing of the sample. */
  insertStart: number;
  insertEnd: number;
  blocks: Block[];
  bases: string;
  qualities: string;
  /** The aligner placed another part of this read elsewhere. */
  chimeric: boolean;
}

/** On a read whose primers were clipped: its earlier position and CIGAR, and the ends of its insert. */
export const CLIPPING_TAG = "pc:Z:";
/** A small integer, as V8 keeps those unboxed. */
const NO_END = 2 ** 30 - 1;

const M = 77, I = 73, D = 68, N = 78, S = 83, X = 88, EQUALS = 61;

/** Parses the SAM line of an aligned read, as it lay before any primers were clipped. */
export function parseRead(line: string): AlignedRead {
  const [name, flag, , at, , written, , mateAt, , bases, qualities, ...tags] = line.split("\t");
  const [placedAt = at, cigar = written, first, last] =
    tags.find((tag) => tag.startsWith(CLIPPING_TAG))?.slice(CLIPPING_TAG.length).split(",") ?? [];
  const blocks: Block[] = [];
  const start = Number(placedAt);
  let position = start;
  for (let i = 0, offset = 0, length = 0; i < cigar.length; i++) {
    const code = cigar.charCodeAt(i);
    if (code <= 57) {
      length = length * 10 + code - 48;
      continue;
    }
    const aligned = code === M || code === X || code === EQUALS;
    if (aligned) blocks.push({ position, offset, length });
    if (aligned || code === I || code === S) offset += length;
    if (aligned || code === D || code === N) position += length;
    length = 0;
  }
  const reverse = (Number(flag) & 16) !== 0;
  const chimeric = tags.some((tag) => tag.startsWith("SA:Z:"));
  // The name alone will not do: files from archives number the reads of every lane from 1.
  const fragment = Number(flag) & 1 ? `${name} ${Math.min(Number(at), Number(mateAt))}` : Symbol();
  const [insertStart, insertEnd] = [first ? Number(first) : 1, last ? Number(last) : NO_END];
  return {
    fragment,
    reverse,
    start,
    end: position - 1,
    insertStart,
    insertEnd,
    blocks,
    bases,
    qualities,
    chimeric,
  };
}

export function qualityAt(read: AlignedRead, offset: number): number {
  return read.qualities.charCodeAt(offset) - 33;
}

/** The block that holds a position; else the last one before it; else the first. */
export function blockNear({ blocks }: AlignedRead, position: number): Block {
  let index = blocks.length - 1;
  while (index > 0 && blocks[index].position > position) index--;
  return blocks[index];
}

/** How many bases are left unaligned before and after the aligned part. */
export function clipLengths({ blocks, bases }: AlignedRead): [left: number, right: number] {
  const last = blocks[blocks.length - 1];
  return [blocks[0].offset, bases.length - last.offset - last.length];
}
