import { areClose } from "./alleles.ts";
import type { CarriedVariant, Genotype } from "./haplotype.ts";
import { frequencyIn, isCommon, isPathogenic, type KnownVariant } from "./known_variant.ts";
import { VARIANT_SPACING } from "./population_variants.ts";
import type { Random } from "./random.ts";

export type Sex = "female" | "male";

export function isHaploid(contig: string, sex: Sex): boolean {
  return sex === "male" && contig === "chrX";
}

/**
 * What a healthy European carries: common variants by their frequencies, and a handful of rare ones, none
 * pathogenic. They keep clear of `planted`.
 */
export function backgroundVariants(
  { known, sex, planted, random }: {
    known: KnownVariant[];
    sex: Sex;
    planted: CarriedVariant[];
    random: Random;
  },
): CarriedVariant[] {
  const carried: CarriedVariant[] = [];
  const carry = ({ allele }: KnownVariant, first: boolean, second: boolean): void => {
    const haploid = isHaploid(allele.contig, sex);
    if (!first && (haploid || !second)) return;
    if ([...planted, ...carried].some((other) => areClose(other.allele, allele, VARIANT_SPACING))) return;
    carried.push({ allele, genotype: haploid ? "1" : `${Number(first)}|${Number(second)}` as Genotype });
  };

  for (const variant of known.filter(isCommon)) {
    const frequency = frequencyIn(variant, "nfe");
    carry(variant, random.chance(frequency), random.chance(frequency));
  }
  const rare = known.filter((variant) => !isCommon(variant) && !isPathogenic(variant));
  const draw = (count: number, test: (variant: KnownVariant) => boolean): void => {
    for (const variant of random.sample(rare.filter(test), count)) {
      const first = random.chance(0.5);
      carry(variant, first, !first);
    }
  };
  draw(random.int(3, 5), ({ kind, clinvar }) => kind === "missense" && !clinvar);
  draw(random.int(2, 3), ({ kind }) => kind === "synonymous");
  draw(2, ({ clinvar }) => clinvar?.significance === "Uncertain_significance");
  draw(1, ({ kind, clinvar }) => kind === "missense" && clinvar?.significance === "Likely_benign");
  return carried;
}
