import type { CnvCall } from "../../contract/cnv.ts";
import { describeCnvGene } from "../../contract/cnv_words.ts";

/** As `1 (normally 2)`. */
export function copyWords({ copyNumber, normalCopyNumber }: CnvCall): string {
  if (copyNumber === null) return "Not determined";
  return normalCopyNumber === null ? `${copyNumber}` : `${copyNumber} (normally ${normalCopyNumber})`;
}

/** The first genes, each with the part that the CNV takes, and how many more there are. */
export function geneWords({ geneDetails }: CnvCall, most: number): string[] {
  const rest = geneDetails.length - most;
  return [...geneDetails.slice(0, most).map(describeCnvGene), ...rest > 0 ? [`and ${rest} more`] : []];
}
