import type { AnnotatedCall } from "../../contract/calls.ts";
import type { Allele } from "../../contract/effects.ts";
import type { Annotator } from "../../genomics/annotate/annotator.ts";
import { sharedCodons } from "../../genomics/annotate/shared_codons.ts";

/** The changed bases of each MNV, annotated as if they had been called alone, with the MNV's own read support. */
export async function splitMnvs(
  calls: AnnotatedCall[],
  annotator: Annotator,
): Promise<Map<AnnotatedCall, AnnotatedCall[]>> {
  const mnvs = calls.filter(({ type }) => type === "MNV");
  const alleles = mnvs.filter(({ annotation }) => annotation).flatMap(({ allele }) => singleBases(allele));
  const annotations = (await annotator.annotate(alleles)).values();
  return new Map(mnvs.map((mnv) => {
    const parts = singleBases(mnv.allele).map((allele): AnnotatedCall => ({
      ...mnv,
      allele,
      type: "SNV",
      annotation: mnv.annotation && annotations.next().value,
    }));
    if (mnv.annotation) {
      const shared = sharedCodons(parts.map(({ allele, annotation }) => ({ allele, effects: annotation! })));
      for (const index of shared) parts[index].sharesCodon = true;
    }
    return [mnv, parts];
  }));
}

function singleBases({ contig, position, ref, alt }: Allele): Allele[] {
  return [...ref].map((base, index) => ({ contig, position: position + index, ref: base, alt: alt[index] }))
    .filter((base) => base.ref !== base.alt);
}
