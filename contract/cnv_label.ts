import type { CnvCall } from "./cnv.ts";
import { CNV_KIND_LABELS, describeCnvGene } from "./cnv_words.ts";
import { counted } from "./format.ts";

/** A short name for lists and messages, as `Deletion of BRCA1 exons 3-5`. */
export function cnvLabel(cnv: Pick<CnvCall, "cnvKind" | "coordinates" | "geneDetails">): string {
  const [first, ...others] = cnv.geneDetails;
  const place = !first
    ? cnv.coordinates
    : others.length > 0
    ? `${first.gene} and ${counted(others.length, "other gene")}`
    : describeCnvGene(first);
  return `${CNV_KIND_LABELS[cnv.cnvKind]} of ${place}`;
}
