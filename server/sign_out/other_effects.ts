import type { Annotation } from "../../contract/annotation.ts";
import { CONSEQUENCE_IMPACT } from "../../contract/consequences.ts";
import type { OtherEffect } from "../reports/report_content.ts";

/**
 * The effects beside the shown one that may be why a variant is reported: a worse one in its gene, and the worst
 * in each other gene that it alters or that the filter asks for.
 */
export function otherEffects(annotation: Annotation | undefined, filterGenes: string[]): OtherEffect[] {
  if (!annotation) return [];
  const { genes, transcripts, worseElsewhere } = annotation;
  const [shown] = transcripts;
  const isWanted = (gene: string): boolean =>
    filterGenes.some((one) => one.toUpperCase() === gene.toUpperCase());
  return genes.filter(({ gene, consequence }) =>
    gene === shown?.gene
      ? worseElsewhere && consequence !== shown.consequences[0]
      : CONSEQUENCE_IMPACT[consequence] !== "MODIFIER" || isWanted(gene)
  ).map(({ gene, consequence }) => {
    const effect = transcripts.find((one) => one.gene === gene && one.consequences[0] === consequence);
    return { gene, consequence, transcript: effect?.transcript, hgvsc: effect?.hgvsc, hgvsp: effect?.hgvsp };
  });
}
