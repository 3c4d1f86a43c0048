import type { Weighed } from "../../contract/acmg_points.ts";
import type { Annotation } from "../../contract/annotation.ts";
import type { TranscriptEffect } from "../../contract/effects.ts";

/** What a row of the grid shows of an annotation. The whole is several times as large. */
export interface AnnotationSummary
  extends Pick<Annotation, "genes" | "worseElsewhere" | "clinvar" | "cytoband"> {
  shown?: TranscriptEffect;
  gnomadDoubtful?: true;
  /** Of the shown gene. */
  omimMorbid?: boolean;
  mutpred?: number;
  /** The criteria that are met, over which reviewers' decisions are laid. */
  acmgMet?: Weighed[];
}

export function summarise(annotation: Annotation): AnnotationSummary {
  const { genes, worseElsewhere, clinvar, cytoband, transcripts: [shown] } = annotation;
  return {
    shown,
    genes,
    worseElsewhere,
    clinvar,
    cytoband,
    gnomadDoubtful: annotation.gnomadDoubt ? true : undefined,
    omimMorbid: annotation.geneFacts?.find(({ gene }) => gene === shown?.gene)?.omimMorbid,
    mutpred: annotation.predictors?.find(({ name }) => name === "MutPred")?.score,
    acmgMet: annotation.acmg?.criteria.filter(({ strength }) => strength).map(({ code, strength }) => ({
      code,
      strength,
    })),
  };
}
