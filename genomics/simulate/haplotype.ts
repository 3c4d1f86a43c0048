import type { Allele } from "../../contract/effects.ts";
import { countLeading } from "../numbers/count_leading.ts";
import { alleleKey } from "./alleles.ts";
import type { Sequences } from "./memory_genome.ts";

/** Phased. `1` is hemizygous: every read carries it. */
export type Genotype = "0|1" | "1|0" | "1|1" | "1";

export interface CarriedVariant {
  allele: Allele;
  genotype: Genotype;
}

/** A stretch of one chromosome copy, with the place of the asked-for region in it (0-based, half-open). */
export interface Stretch {
  bases: Uint8Array;
  start: number;
  end: number;
}

/** One copy of each of a person's chromosomes, spelled out a stretch at a time. */
export class Haplotype {
  readonly #genome: Sequences;
  readonly #alleles: Map<string, Allele[]>;

  constructor(genome: Sequences, variants: CarriedVariant[], copy: 0 | 1) {
    const carried = variants.filter(({ genotype }) => genotype === "1" || genotype.split("|")[copy] === "1");
    this.#genome = genome;
    this.#alleles = Map.groupBy(
      carried.map(({ allele }) => allele).sort((a, b) => a.position - b.position),
      (allele) => allele.contig,
    );
    for (const alleles of this.#alleles.values()) {
      alleles.forEach((allele, index) => this.#check(allele, alleles[index - 1]));
    }
  }

  /** The region from `start` to `end` (0-based, half-open), with up to `flank` bases on each side. */
  stretch(contig: string, start: number, end: number, flank: number): Stretch {
    const alleles = this.#alleles.get(contig) ?? [];
    let cursor = Math.max(start - flank, 0);
    let index = countLeading(alleles, ({ position, ref }) => position - 1 + ref.length <= cursor);
    cursor = Math.min(cursor, (alleles[index]?.position ?? Infinity) - 1);
    const region = { start: start - cursor, end: end - cursor };
    let bases = "";
    for (; index < alleles.length && alleles[index].position <= end + flank; index++) {
      const { position, ref, alt } = alleles[index];
      bases += this.#genome.bases(contig, cursor + 1, position - 1) + alt;
      cursor = position - 1 + ref.length;
      if (position <= start) region.start += Math.max(alt.length - ref.length, position - start);
      if (position <= end) region.end += Math.max(alt.length - ref.length, position - end);
    }
    bases += this.#genome.bases(contig, cursor + 1, end + flank);
    return { bases: new TextEncoder().encode(bases), ...region };
  }

  #check(allele: Allele, previous: Allele | undefined): void {
    const found = this.#genome.bases(allele.contig, allele.position, allele.position + allele.ref.length - 1);
    if (found !== allele.ref) throw new RangeError(`${alleleKey(allele)}: the genome has ${found} there.`);
    if (previous && previous.position + previous.ref.length > allele.position) {
      throw new RangeError(`${alleleKey(previous)} and ${alleleKey(allele)} overlap on one haplotype.`);
    }
  }
}
