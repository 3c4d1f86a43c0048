import type { Random } from "./random.ts";

const encoder = new TextEncoder();
/** The TruSeq adapters that reads 1 and 2 run into past a short fragment. */
export const ADAPTERS = ["AGATCGGAAGAGCACACGTCTGAACTCCAGTCAC", "AGATCGGAAGAGCGTCGTGTAGGGAAAGAGTGT"]
  .map((adapter) => encoder.encode(adapter));
const [A, C, G, T, N, NEWLINE, PLUS] = encoder.encode("ACGTN\n+");
const BASES = [A, C, G, T];
const COMPLEMENT = new Uint8Array(256).fill(N);
BASES.forEach((base, index) => COMPLEMENT[base] = BASES[3 - index]);
const ERROR_RATES = Float64Array.from({ length: 42 }, (_, quality) => 10 ** (-quality / 10));
const LEVELS = 256;
const CLUSTERS_PER_TILE = 30_000;

/** Reads fragments from both ends as an Illumina instrument does, into FASTQ text. */
export class Sequencer {
  readonly #random: Random;
  readonly #readLength: number;
  readonly #index: string;
  readonly #qualities: Uint8Array[];
  readonly #text: Uint8Array[];
  #used = 0;
  /** Pairs read so far. */
  pairs = 0;

  /** `noise` scales the share of low qualities; 1 is a good run. */
  constructor({ readLength, noise, random }: { readLength: number; noise: number; random: Random }) {
    this.#random = random;
    this.#readLength = readLength;
    this.#index = `${random.bases(8)}+${random.bases(8)}`;
    this.#qualities = [qualityTable(readLength, noise), qualityTable(readLength, noise * 1.5)];
    this.#text = [0, 1].map(() => new Uint8Array(4096 * this.#recordSize));
  }

  /** Whether `drain` must be called before the next `read`. */
  get isFull(): boolean {
    return this.#used + this.#recordSize > this.#text[0].length;
  }

  /** Adds one pair. Read 1 comes from the given strand of the fragment. */
  read(fragment: Uint8Array, strand: 1 | -1): void {
    const tile = 1101 + Math.floor(this.pairs / CLUSTERS_PER_TILE);
    const [x, y] = [this.#random.int(1000, 32_000), 1000 + this.pairs++ % CLUSTERS_PER_TILE];
    const start = this.#used;
    for (const mate of [0, 1]) {
      const name = `@SIM0001:1:SYNTHETIC:1:${tile}:${x}:${y} ${mate + 1}:N:0:${this.#index}\n`;
      const text = this.#text[mate];
      for (let i = 0; i < name.length; i++) text[start + i] = name.charCodeAt(i);
      this.#used = this.#call(fragment, (strand === 1) === (mate === 0), mate, start + name.length);
    }
  }

  /** Hands over the FASTQ text of reads 1 and 2 since the last call. */
  drain(): Uint8Array[] {
    const text = this.#text.map((bytes) => bytes.slice(0, this.#used));
    this.#used = 0;
    return text;
  }

  get #recordSize(): number {
    return 2 * this.#readLength + 80;
  }

  #call(fragment: Uint8Array, forward: boolean, mate: number, at: number): number {
    const [text, table, length] = [this.#text[mate], this.#qualities[mate], this.#readLength];
    const qualitiesAt = at + length + 3;
    for (let cycle = 0; cycle < length; cycle++) {
      // With nothing left to read, two-colour chemistry sees no signal and calls G.
      let base = cycle >= fragment.length
        ? ADAPTERS[mate][cycle - fragment.length] ?? G
        : forward
        ? fragment[cycle]
        : COMPLEMENT[fragment[fragment.length - 1 - cycle]];
      // One draw serves twice: its whole part picks the quality, its fraction decides on an error.
      const draw = this.#random.next() * LEVELS;
      const level = Math.floor(draw);
      const quality = table[cycle * LEVELS + level];
      if (draw - level < ERROR_RATES[quality]) {
        base = BASES[(BASES.indexOf(base) + this.#random.int(1, 3)) % 4];
      }
      text[at + cycle] = base;
      text[qualitiesAt + cycle] = quality + 33;
    }
    text[at + length] = text[at + length + 2] = text[qualitiesAt + length] = NEWLINE;
    text[at + length + 1] = PLUS;
    return qualitiesAt + length + 1;
  }
}

/** For each cycle, equally likely qualities in an instrument's few bins. Low ones grow towards the end. */
function qualityTable(readLength: number, noise: number): Uint8Array {
  return Uint8Array.from({ length: readLength * LEVELS }, (_, i) => {
    const lowShare = noise * (0.04 + 0.12 * (Math.floor(i / LEVELS) / readLength) ** 2);
    const rank = (i % LEVELS + 0.5) / LEVELS / lowShare;
    return rank < 0.2 ? 14 : rank < 0.35 ? 21 : rank < 0.6 ? 27 : rank < 1.5 ? 32 : 37;
  });
}
