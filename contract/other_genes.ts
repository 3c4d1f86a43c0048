import type { VariantRow } from "./api/variant_row.ts";
import { CONSEQUENCE_IMPACT } from "./consequences.ts";

/** The genes beside the shown one whose coding sequence or splicing a call touches. One may be the gene asked about. */
export function otherGenesHit(
  row: Pick<VariantRow, "gene" | "geneConsequences">,
): VariantRow["geneConsequences"] {
  return row.geneConsequences.filter(({ gene, consequence }) =>
    gene !== row.gene && CONSEQUENCE_IMPACT[consequence] !== "MODIFIER"
  );
}
