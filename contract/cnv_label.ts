import { CNV_KIND_LABELS, type CnvCall, describeCnvGene } from "./cnv.ts";

/** A short name for lists and messages, as `BRCA1 exons 3-5 deletion`. */
export function cnvLabel(cnv: Pick<CnvCall, "cnvKind" | "coordinates" | "geneDetails">): string {
  const [first, ...others] = cnv.geneDetails;
  const place = !first
    ? cnv.coordinates
    : others.length > 0
    ? `${first.gene} and ${others.length} more`
    : describeCnvGene(first);
  return `${place} ${CNV_KIND_LABELS[cnv.cnvKind].toLowerCase()}`;
}
