/** FNV-1a, then MurmurHash3's finaliser so that texts that differ by one letter give unrelated words. */
function hash(text: string, salt: number): number {
  let h = 0x811c9dc5 ^ Math.imul(salt, 0x9e3779b9);
  for (let i = 0; i < text.length; i++) h = Math.imul(h ^ text.charCodeAt(i), 0x01000193);
  h = Math.imul(h ^ (h >>> 16), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return h ^ (h >>> 16);
}

/** A seeded source of random values (the sfc32 generator). Not for secrets. */
export class Random {
  readonly #seed: string;
  readonly #state: Int32Array;

  constructor(seed: number | string) {
    this.#seed = String(seed);
    this.#state = Int32Array.of(hash(this.#seed, 1), hash(this.#seed, 2), hash(this.#seed, 3), 1);
    for (let i = 0; i < 12; i++) this.next();
  }

  /** A stream of its own, fixed by the seed and the label alone: drawing more in one part moves no other. */
  fork(label: number | string): Random {
    return new Random(`${this.#seed}/${label}`);
  }

  /** Uniform in [0, 1). */
  next(): number {
    const s = this.#state;
    const word = (s[0] + s[1] + s[3]) | 0;
    s[0] = s[1] ^ (s[1] >>> 9);
    s[1] = s[2] + (s[2] << 3);
    s[2] = ((s[2] << 21) | (s[2] >>> 11)) + word;
    s[3]++;
    return (word >>> 0) / 2 ** 32;
  }

  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  between(min: number, max: number): number {
    return min + this.next() * (max - min);
  }

  /** Uniform over the orders of magnitude between two positive bounds. */
  logBetween(min: number, max: number): number {
    return min * (max / min) ** this.next();
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  normal(mean = 0, deviation = 1): number {
    const radius = Math.sqrt(-2 * Math.log(1 - this.next()));
    return mean + deviation * radius * Math.cos(2 * Math.PI * this.next());
  }

  pick<T>(items: ArrayLike<T>): T {
    if (items.length === 0) throw new RangeError("Cannot pick from an empty list.");
    return items[this.int(0, items.length - 1)];
  }

  /** `count` of the items in random order, none twice; all of them if there are no more. */
  sample<T>(items: readonly T[], count: number): T[] {
    const pool = [...items];
    const size = Math.min(count, pool.length);
    for (let i = 0; i < size; i++) {
      const j = this.int(i, pool.length - 1);
      [pool[i], pool[j]] = [pool[j], pool[i]];
    }
    return pool.slice(0, size);
  }

  shuffled<T>(items: readonly T[]): T[] {
    return this.sample(items, items.length);
  }

  /** Random DNA with about this fraction of G and C. */
  bases(length: number, gc = 0.5): string {
    const bases = new Uint8Array(length);
    for (let i = 0; i < length; i++) bases[i] = (this.chance(gc) ? "GC" : "AT").charCodeAt(this.int(0, 1));
    return new TextDecoder().decode(bases);
  }
}
