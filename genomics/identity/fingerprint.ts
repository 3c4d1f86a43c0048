import { type FamilyAllele, isCarrier, isSure } from "../../contract/family_genotypes.ts";
import type { Fingerprint } from "../../contract/identity_evidence.ts";
import { isSnv, placeOf } from "./spread.ts";

const STATES = ["doubtful", "het", "hom"] as const;
export type State = typeof STATES[number];

const MAX_SITES = 2000;
const NO_CUTOFF = 2 ** 32;

/** A place and its ALT base. */
export type SiteKey = number;

export function placeAt(key: SiteKey): number {
  return Math.floor(key / 4);
}

/** Every sample keeps the sites with the lowest hashes, so any two keep the same ones without a list of markers. */
function hashOf(key: SiteKey): number {
  let hash = key % 2 ** 32 ^ Math.imul(Math.floor(key / 2 ** 32), 0x9e3779b1);
  hash = Math.imul(hash ^ hash >>> 16, 0x85ebca6b);
  hash = Math.imul(hash ^ hash >>> 13, 0xc2b2ae35);
  return (hash ^ hash >>> 16) >>> 0;
}

export class FingerprintBuilder {
  readonly #sites = new Map<SiteKey, State>();
  #cutoff = NO_CUTOFF;

  /** Reads the first genotype of each allele. */
  add(alleles: FamilyAllele[]): void {
    for (const { allele, genotypes: [genotype] } of alleles) {
      const place = isSnv(allele) ? placeOf(allele) : undefined;
      if (place === undefined) continue;
      const key = place * 4 + "ACGT".indexOf(allele.alt);
      if (hashOf(key) > this.#cutoff) continue;
      if (!isSure(genotype)) this.#sites.set(key, "doubtful");
      else if (isCarrier(genotype)) this.#sites.set(key, genotype.call === "het" ? "het" : "hom");
      if (this.#sites.size > 2 * MAX_SITES) this.#trim();
    }
  }

  finish(sample: Omit<Fingerprint, "cutoff" | "sites">): Fingerprint {
    this.#trim();
    const values = [...this.#sites].map(([key, state]) => key * STATES.length + STATES.indexOf(state))
      .sort((a, b) => a - b);
    const steps = values.map((value, index) => (value - (values[index - 1] ?? 0)).toString(36));
    return { ...sample, cutoff: this.#cutoff, sites: steps.join(" ") };
  }

  #trim(): void {
    if (this.#sites.size <= MAX_SITES) return;
    this.#cutoff = Uint32Array.from(this.#sites.keys(), hashOf).sort()[MAX_SITES - 1];
    for (const key of this.#sites.keys()) if (hashOf(key) > this.#cutoff) this.#sites.delete(key);
  }
}

export function sitesOf({ sites }: Fingerprint, cutoff: number): Map<SiteKey, State> {
  const states = new Map<SiteKey, State>();
  let value = 0;
  for (const step of sites === "" ? [] : sites.split(" ")) {
    value += parseInt(step, 36);
    const key = Math.floor(value / STATES.length);
    if (hashOf(key) <= cutoff) states.set(key, STATES[value % STATES.length]);
  }
  return states;
}
