import { type Count, fitRate, isPlain, type Rate } from "./fit_rate.ts";
import { isDeamination, type Site } from "./observation.ts";
import type { Noise } from "./surprise.ts";

/** For fragments read by one mate and by both: what is assumed until a sample's own errors outweigh it. */
const PRIORS: Rate[] = [{ mean: 5e-4, spread: 0.6 }, { mean: 2e-4, spread: 0.6 }];
const FEW_SITES = 10;
const CPG_EXTRA_SPREAD = 0.1;
/** A wrong base this many times as common as the other is a variant, not a sign of a hard position. */
const LOPSIDED = 3;
/** Few errors of the other kinds are weak proof that a position is easy. */
const EASIEST = 0.4;

/** A sample's own errors. `background` holds the three substitutions of each position. */
export class ErrorModel {
  readonly #kinds: Errors[];

  constructor(background: Site[][]) {
    this.#kinds = PRIORS.map((prior, mates) => new Errors(background, mates, prior));
  }

  /** `position` holds the site and the other two substitutions there. */
  noise(site: Site, position: Site[]): Noise {
    const [one, both] = this.#kinds.map((kind) => kind.noise(site, position));
    const expected = one.expected + both.expected;
    return { expected, spread: (one.expected * one.spread + both.expected * both.spread) / expected };
  }
}

/**
 * The errors in fragments read by one mate, or in those read by both. Each substitution has its rate, which is
 * scaled at each position by how common the other two wrong bases are there.
 */
class Errors {
  readonly #overall: Map<string, Rate>;
  /** The variance among positions that all three substitutions share. */
  readonly #shared: number;
  readonly #scaled: Map<string, Rate>;

  constructor(background: Site[][], readonly mates: number, readonly prior: Rate) {
    const positions = background.filter(([{ depth }]) => depth[mates] > 0);
    this.#overall = this.#learn(positions, () => 1);
    this.#shared = this.#sharedVariance(positions);
    this.#scaled = this.#learn(positions, (site, position) => this.#difficulty(site, position));
  }

  noise(site: Site, position: Site[]): Noise {
    if (site.depth[this.mates] === 0) return { expected: 0, spread: 0 };
    const { mean, spread } = this.#rate(this.#scaled, site);
    return { expected: mean * site.depth[this.mates] * this.#difficulty(site, position), spread };
  }

  #rate(rates: Map<string, Rate>, { change }: Site): Rate {
    return rates.get(change) ?? rates.get(change.slice(-3)) ?? this.prior;
  }

  #expected(site: Site): number {
    return this.#rate(this.#overall, site).mean * site.depth[this.mates];
  }

  #learn(positions: Site[][], scale: (site: Site, position: Site[]) => number): Map<string, Rate> {
    const { mates } = this;
    const counts = new Map<string, Count[]>();
    for (const position of positions) {
      for (const site of position) {
        if (!counts.has(site.change)) counts.set(site.change, []);
        counts.get(site.change)!.push([site.alt[mates], site.depth[mates] * scale(site, position)]);
      }
    }
    const rates = new Map<string, Rate>();
    // The plain substitutions come first: CpGs are few, and lean on them.
    for (const [change, own] of [...counts].sort(([a], [b]) => a.length - b.length)) {
      const plain = rates.get(change.slice(-3));
      if (plain && own.length < FEW_SITES) continue;
      const { mean, spread } = fitRate(own, plain ?? this.prior);
      rates.set(change, { mean, spread: Math.min(spread, (plain?.spread ?? Infinity) + CPG_EXTRA_SPREAD) });
    }
    return rates;
  }

  #sharedVariance(positions: Site[][]): number {
    let [observed, expected] = [1, 1];
    for (const position of positions) {
      const [a, b] = position.filter((site) => !isDeamination(site));
      const plain = [a, b].every((site) =>
        isPlain([site.alt[this.mates], site.depth[this.mates]], this.#rate(this.#overall, site))
      );
      if (!plain) continue;
      observed += a.alt[this.mates] * b.alt[this.mates];
      expected += this.#expected(a) * this.#expected(b);
    }
    return Math.max(0.05, observed / expected - 1);
  }

  /** The posterior mean of a gamma-distributed factor. */
  #difficulty(site: Site, position: Site[]): number {
    const others = position.filter((other) => other !== site)
      .map((other) => ({ count: other.alt[this.mates], expected: this.#expected(other) }));
    const lesser = Math.min(...others.map(({ count, expected }) => (count + 2) / (expected + 2)));
    let [seen, due] = [1 / this.#shared, 1 / this.#shared];
    for (const { count, expected } of others) {
      seen += Math.min(count, LOPSIDED * lesser * (expected + 1));
      due += expected;
    }
    // Deamination has nothing to do with how hard a position is to read.
    const misread = isDeamination(site)
      ? Math.min(1, (others[0].expected + others[1].expected) / 2 / this.#expected(site))
      : 1;
    return 1 + misread * (Math.max(EASIEST, seen / due) - 1);
  }
}
