import type { Annotation } from "../../contract/annotation.ts";
import type { AnnotatedCall } from "../../contract/calls.ts";
import { severityRank } from "../../contract/consequences.ts";
import type { CallTables } from "../db/tables/calls.ts";
import { clinvarWeight } from "./clinvar_weight.ts";
import { consequenceMask } from "./consequence_mask.ts";
import { predictorSummary } from "./predictor_summary.ts";

type AnnotationColumns = Pick<
  CallTables["calls"],
  | "homopolymer"
  | "repeat"
  | "sharesCodon"
  | "gene"
  | "transcript"
  | "hgvsc"
  | "hgvsp"
  | "inheritance"
  | "severity"
  | "onlyGene"
  | "genes"
  | "geneMasks"
  | "consequenceMask"
  | "clinvarValue"
  | "clinvarWeight"
  | "acmgClass"
  | "acmgClassWithoutClinvar"
  | "predictor"
  | "predictorCategory"
  | "meanRankScore"
  | "maxAf"
  | "dbsnp"
  | "cosmic"
>;

/** The columns of a call that an annotation update replaces. */
export function annotationColumns(
  { annotation, sharesCodon }: Pick<AnnotatedCall, "annotation" | "sharesCodon">,
): AnnotationColumns {
  const shown = annotation?.transcripts.at(0);
  const pairs = genePairs(annotation);
  const genes = pairs.map(({ gene }) => gene.toUpperCase());
  const { predictor, predictorCategory, meanRankScore } = predictorSummary(annotation?.predictors);
  return {
    homopolymer: annotation?.homopolymer ?? false,
    repeat: annotation?.repeat ?? false,
    sharesCodon,
    gene: shown?.gene ?? null,
    transcript: shown?.transcript ?? null,
    hgvsc: shown?.hgvsc ?? null,
    hgvsp: shown?.hgvsp ?? null,
    inheritance: annotation?.geneFacts?.find(({ gene }) => gene === shown?.gene)?.inheritance.join("/") ||
      null,
    severity: annotation ? severityRank(shown?.consequences[0] ?? "intergenic_variant") : null,
    onlyGene: genes.length === 1 ? genes[0] : null,
    genes,
    geneMasks: pairs.map(({ consequence }) => consequenceMask([consequence])),
    consequenceMask: consequenceMask(pairs.map(({ consequence }) => consequence)),
    clinvarValue: annotation?.clinvar?.value ?? null,
    clinvarWeight: clinvarWeight(annotation?.clinvar),
    acmgClass: annotation?.acmg?.class ?? null,
    acmgClassWithoutClinvar: annotation?.acmg?.classWithoutClinvar ?? null,
    predictor,
    predictorCategory,
    meanRankScore,
    maxAf: annotation?.gnomad?.maxAf ?? null,
    dbsnp: annotation?.dbsnp ?? null,
    cosmic: annotation?.cosmic ?? null,
  };
}

export function columnName(field: string): string {
  return field.replace(/[A-Z]/g, "_$&").toLowerCase();
}

/** An intergenic call has one pair without a gene; a call that could not be annotated has none. */
function genePairs(annotation: Annotation | undefined): Annotation["genes"] {
  if (!annotation) return [];
  return annotation.genes.length > 0 ? annotation.genes : [{ gene: "", consequence: "intergenic_variant" }];
}
