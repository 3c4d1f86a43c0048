import { contigKey } from "../../contract/contigs.ts";

const BLOCK_BASES = 16 * 1024;
const CACHED_BLOCKS = 1024;

interface IndexEntry {
  length: number;
  offset: number;
  lineBases: number;
  lineBytes: number;
  /** Blocks are numbered through the whole genome, so that one number keys the cache. */
  firstBlock: number;
}

/** An uncompressed FASTA with its .fai, read synchronously through a 16 MB block cache. */
export class Genome implements Disposable {
  readonly contigs: { name: string; length: number }[] = [];
  readonly #file: Deno.FsFile;
  readonly #entries = new Map<string, IndexEntry>();
  readonly #namesByKey = new Map<string, string>();
  readonly #blocks = new Map<number, string>();
  readonly #decoder = new TextDecoder();

  static open(fastaPath: string): Genome {
    return new Genome(Deno.readTextFileSync(`${fastaPath}.fai`), Deno.openSync(fastaPath));
  }

  private constructor(fai: string, file: Deno.FsFile) {
    this.#file = file;
    let firstBlock = 0;
    for (const line of fai.split("\n")) {
      if (line === "") continue;
      const [name, ...numbers] = line.split("\t");
      const [length, offset, lineBases, lineBytes] = numbers.map(Number);
      this.contigs.push({ name, length });
      this.#entries.set(name, { length, offset, lineBases, lineBytes, firstBlock });
      if (!this.#namesByKey.has(contigKey(name))) this.#namesByKey.set(contigKey(name), name);
      firstBlock += Math.ceil(length / BLOCK_BASES);
    }
  }

  /** The genome's own spelling of a contig, if it has that contig. */
  contigName(alias: string): string | undefined {
    return this.#entries.has(alias) ? alias : this.#namesByKey.get(contigKey(alias));
  }

  contigLength(contig: string): number {
    return this.#entry(contig).length;
  }

  /** 1-based, inclusive, upper case and clipped to the contig. */
  bases(contig: string, start: number, end: number): string {
    const entry = this.#entry(contig);
    const to = Math.min(end, entry.length);
    let from = Math.max(start, 1) - 1;
    let bases = "";
    while (from < to) {
      const block = Math.floor(from / BLOCK_BASES);
      const blockStart = block * BLOCK_BASES;
      bases += this.#block(entry, block).slice(from - blockStart, to - blockStart);
      from = blockStart + BLOCK_BASES;
    }
    return bases;
  }

  [Symbol.dispose](): void {
    this.#file.close();
  }

  #entry(contig: string): IndexEntry {
    const entry = this.#entries.get(contig) ?? this.#entries.get(this.contigName(contig) ?? "");
    if (!entry) throw new Error(`The genome has no contig "${contig}".`);
    return entry;
  }

  #block(entry: IndexEntry, block: number): string {
    let bases = this.#blocks.get(entry.firstBlock + block);
    if (bases === undefined) {
      bases = this.#read(entry, block * BLOCK_BASES, Math.min((block + 1) * BLOCK_BASES, entry.length));
      if (this.#blocks.size >= CACHED_BLOCKS) this.#blocks.delete(this.#blocks.keys().next().value!);
      this.#blocks.set(entry.firstBlock + block, bases);
    }
    return bases;
  }

  #read(entry: IndexEntry, from: number, to: number): string {
    const first = byteOffset(entry, from);
    const bytes = new Uint8Array(byteOffset(entry, to - 1) + 1 - first);
    this.#file.seekSync(first, Deno.SeekMode.Start);
    for (let filled = 0; filled < bytes.length;) {
      const count = this.#file.readSync(bytes.subarray(filled));
      if (!count) throw new Error("The genome's FASTA is shorter than its index. Build the reference again.");
      filled += count;
    }
    let length = 0;
    for (let i = 0; i < bytes.length; i++) {
      const byte = bytes[i];
      if (byte > 0x20) bytes[length++] = byte >= 0x61 ? byte - 0x20 : byte;
    }
    return this.#decoder.decode(bytes.subarray(0, length));
  }
}

function byteOffset(entry: IndexEntry, index: number): number {
  return entry.offset + Math.floor(index / entry.lineBases) * entry.lineBytes + index % entry.lineBases;
}
