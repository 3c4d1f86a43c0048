import type { InputWarnings } from "../formats/input_warnings.ts";
import { altKind } from "../formats/vcf/alt_kind.ts";
import type { VcfRecord } from "../formats/vcf/read_vcf.ts";
import { sharedPrefixLength, sharedSuffixLength } from "../genome/sequence.ts";

const REMEMBERED_ALLELES = 1000;

/** Reports unsorted records, and nearby records of one allele as far as they show without a genome. */
export class OrderLinter {
  readonly contigs = new Set<string>();
  #previous?: VcfRecord;
  #recent = new Map<string, number>();
  #older = new Map<string, number>();

  constructor(readonly warnings: InputWarnings) {}

  lint(record: VcfRecord): void {
    const { line, contig, position, ref } = record;
    const backwards = contig === this.#previous?.contig
      ? position < this.#previous.position
      : this.contigs.has(contig);
    if (backwards) this.warnings.add(line, "the record is out of order. An import sorts it.");
    this.contigs.add(contig);
    this.#previous = record;

    for (const alt of record.alts) {
      if (altKind(alt) !== "bases") continue;
      const suffix = sharedSuffixLength(ref, alt);
      const prefix = Math.min(sharedPrefixLength(ref, alt), ref.length - suffix, alt.length - suffix);
      const change = `${ref.slice(prefix, ref.length - suffix)}>${alt.slice(prefix, alt.length - suffix)}`;
      const key = `${contig}:${position + prefix}:${change}`;
      const earlier = this.#recent.get(key) ?? this.#older.get(key);
      if (earlier) {
        this.warnings.add(
          line,
          `the same allele is on line ${earlier}. An import keeps one.`,
          "repeated allele",
        );
      }
      this.#recent.set(key, line);
    }
    if (this.#recent.size > REMEMBERED_ALLELES) [this.#older, this.#recent] = [this.#recent, new Map()];
  }
}
