import type { NumberedVariant } from "../known_variant.ts";
import type { Sequences } from "../memory_genome.ts";
import { sitesVcf } from "./sites_vcf.ts";

export function dbsnpText(variants: NumberedVariant[], genome: Sequences): string {
  return sitesVcf({
    meta: ["##source=dbSNP"],
    contigs: genome.contigs,
    // dbSNP declares RS an Integer, but these numbers pass VCF's 32-bit limit.
    fields: [["RS", "1", "String", "rs number"], ["VC", "1", "String", "Variation class"]],
    records: variants.map(({ allele, rs }) => ({
      allele,
      id: `rs${rs}`,
      info: { RS: rs, VC: allele.ref.length === allele.alt.length ? "SNV" : "INDEL" },
    })),
  });
}
