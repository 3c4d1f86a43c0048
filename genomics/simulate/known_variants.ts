import { alleleKey, alleleOrder } from "./alleles.ts";
import { codingSnvs } from "./coding_snvs.ts";
import type { DemoGene } from "./demo_genes.ts";
import type { KnownVariant, NumberedVariant } from "./known_variant.ts";
import type { Sequences } from "./memory_genome.ts";
import { pathogenicVariants } from "./pathogenic_variants.ts";
import { commonVariants, rareVariants } from "./population_variants.ts";
import type { Random } from "./random.ts";

/** Everything that the made-up databases hold, left-aligned and in genome order. */
export function knownVariants(genes: DemoGene[], genome: Sequences, random: Random): NumberedVariant[] {
  const variants = new Map<string, KnownVariant>();
  for (const gene of genes) {
    const own = random.fork(gene.symbol);
    const snvs = codingSnvs(gene, genome);
    const drawn = [
      ...pathogenicVariants(gene, snvs, genome, own),
      ...commonVariants(gene, snvs, genome, own),
      ...rareVariants(gene, snvs, own),
    ];
    for (const variant of drawn) {
      const key = alleleKey(variant.allele);
      if (!variants.has(key)) variants.set(key, variant);
    }
  }
  const order = alleleOrder(genome);
  return [...variants.values()].sort((a, b) => order(a.allele, b.allele))
    .map((variant, index) => ({ ...variant, rs: 4_200_000_001 + index, clinvarId: 900_000_001 + index }));
}
