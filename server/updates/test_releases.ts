import type { Allele } from "../../contract/effects.ts";
import { vcfText } from "../../genomics/reference/test_sources.ts";

/** A ClinVar file of one day that lists these alleles, which must be in order. */
export function clinvarRelease(day: string, records: [Allele, string | undefined][]): string {
  return vcfText(
    `##fileDate=${day}`,
    "##source=ClinVar",
    ...records.filter(([, significance]) => significance).map((
      [{ contig, position, ref, alt }, significance],
    ) =>
      `${contig} ${position} ${position} ${ref} ${alt} . ` +
      `CLNSIG=${significance};CLNREVSTAT=criteria_provided,_single_submitter`
    ),
  );
}
