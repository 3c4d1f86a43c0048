import type { Interpretation } from "../../contract/api/classes.ts";
import type { VariantRow } from "../../contract/api/variants.ts";
import type { TranscriptEffect } from "../../contract/effects.ts";
import type { ClinvarRecord } from "../../contract/evidence.ts";
import { SELECTION_STATE } from "../../contract/variant_grid.ts";
import type { AnnotationSummary } from "../call_sets/annotation_summary.ts";
import { NO_INTERPRETATION } from "../classes/interpretation.ts";
import { familyCall, type StoredFamilyCall } from "../families/family_sql.ts";
import { effectFields } from "./effect_fields.ts";
import type { GridSample, GridScope } from "./grid_scope.ts";

/** A row as the database gives it. Of `VariantRow`, it lacks the fields that `rowBuilder` derives. */
export interface StoredRow extends VariantRow {
  callSetId: number;
  annotation: AnnotationSummary | null;
  interpretation: Interpretation | null;
  familyCall: StoredFamilyCall | null;
}

const INTERGENIC: Partial<TranscriptEffect> = { consequences: ["intergenic_variant"], impact: "MODIFIER" };

export function rowBuilder({ samples, selection }: GridScope): (stored: StoredRow) => VariantRow {
  const sampleOf = new Map(samples.map((sample) => [sample.callSetId, sample]));
  const states = new Map<string, number>();
  for (const state of ["preselected", "signedOut"] as const) {
    for (const { sampleId, variantId } of selection[state]) {
      states.set(`${sampleId} ${variantId}`, SELECTION_STATE[state]);
    }
  }
  // One literal that names every field: with spreads, building a row takes several times as long.
  return (stored) => {
    const { annotation, variantId } = stored;
    const sample = sampleOf.get(stored.callSetId)!;
    const effect = effectFields(annotation?.shown ?? (annotation ? INTERGENIC : {}));
    const failed = filterFields(stored.filterCodes, sample);
    const predicted = predictorFields(stored, sample);
    const clinvar = annotation?.clinvar ?? null;
    const classes = stored.interpretation ?? NO_INTERPRETATION;
    return {
      callId: stored.callId,
      variantId,
      sampleId: sample.sampleId,
      sampleName: sample.sampleName,
      selectionState: states.get(`${sample.sampleId} ${variantId}`) ?? SELECTION_STATE.none,
      contig: stored.contig,
      position: stored.position,
      ref: stored.ref,
      alt: stored.alt,
      variantType: stored.variantType,
      partOf: stored.partOf,
      genotype: stored.genotype,
      zygosity: stored.zygosity,
      vaf: stored.vaf,
      depth: stored.depth,
      refDepth: stored.refDepth,
      altDepth: stored.altDepth,
      quality: stored.quality,
      genotypeQuality: stored.genotypeQuality,
      abq: stored.abq,
      splitReads: stored.splitReads,
      filterCodes: stored.filterCodes,
      calledIn: stored.calledIn,
      inheritance: stored.inheritance,
      homopolymer: stored.homopolymer,
      repeat: stored.repeat,
      sharesCodon: stored.sharesCodon,
      refMismatch: stored.refMismatch,
      clinvarValue: stored.clinvarValue,
      clinvarWeight: stored.clinvarWeight,
      maxAf: stored.maxAf,
      dbsnp: stored.dbsnp,
      cosmic: stored.cosmic,
      acmgClass: stored.acmgClass,
      acmgReviewed: stored.acmgReviewed,
      genebeClass: stored.genebeClass,
      predictor: stored.predictor,
      predictorCategory: stored.predictorCategory,
      meanRankScore: stored.meanRankScore,
      family: stored.familyCall && familyCall(sample.family!, stored.familyCall),
      cytoband: annotation?.cytoband ?? null,
      filterReasons: failed.filterReasons,
      filterText: failed.filterText,
      gene: effect.gene,
      transcript: effect.transcript,
      refseq: effect.refseq,
      protein: effect.protein,
      transcriptTag: effect.transcriptTag,
      transcriptCaution: effect.transcriptCaution,
      consequence: effect.consequence,
      consequences: effect.consequences,
      impact: effect.impact,
      exon: effect.exon,
      intron: effect.intron,
      hgvsc: effect.hgvsc,
      hgvscFull: effect.hgvscFull,
      hgvsp: effect.hgvsp,
      cdnaPosition: effect.cdnaPosition,
      cdsPosition: effect.cdsPosition,
      proteinPosition: effect.proteinPosition,
      aminoAcids: effect.aminoAcids,
      codons: effect.codons,
      distance: effect.distance,
      geneConsequences: annotation?.genes ?? [],
      omimMorbid: annotation?.omimMorbid ?? null,
      worseElsewhere: annotation?.worseElsewhere ?? false,
      unannotated: !annotation,
      clinvarSignificance: clinvar?.significance ?? null,
      clinvarStars: clinvar?.stars ?? null,
      clinvarConflicting: clinvar?.conflicting ?? false,
      clinvarConditions: clinvar?.conditions ?? [],
      clinvarAlleleId: clinvar?.alleleId ?? null,
      clinvarLink: clinvarLink(clinvar),
      clinvarRecord: clinvar,
      gnomadDoubtful: annotation?.gnomadDoubtful ?? false,
      predictorStatus: predicted.predictorStatus,
      predictorLink: predicted.predictorLink,
      mutpred: annotation?.mutpred ?? null,
      projectCarriers: stored.projectCarriers,
      projectTotal: stored.projectTotal,
      projectFrequency: fraction(stored.projectCarriers, stored.projectTotal),
      somaticCarriers: stored.somaticCarriers,
      somaticTotal: stored.somaticTotal,
      somaticFrequency: fraction(stored.somaticCarriers, stored.somaticTotal),
      germlineCarriers: stored.germlineCarriers,
      germlineTotal: stored.germlineTotal,
      germlineFrequency: fraction(stored.germlineCarriers, stored.germlineTotal),
      classA: classes.classA,
      classAUser: classes.classAUser,
      classANote: classes.classANote,
      classB: classes.classB,
      classBUser: classes.classBUser,
      classBNote: classes.classBNote,
      tier: classes.tier,
      tierUser: classes.tierUser,
      tierNote: classes.tierNote,
      comment: classes.comment,
      classVersion: classes.classVersion,
    };
  };
}

function filterFields(
  codes: string[] | null,
  { filterDescriptions }: GridSample,
): Pick<VariantRow, "filterReasons" | "filterText"> {
  const filterReasons = (codes ?? []).map((code) => ({
    code,
    description: Object.hasOwn(filterDescriptions, code) && filterDescriptions[code] || null,
  }));
  const lines = filterReasons.map(({ code, description }) => description ? `${code}: ${description}` : code);
  return { filterReasons, filterText: lines.join("; ") || null };
}

function predictorFields(
  { predictorCategory: category, variantId }: Pick<VariantRow, "predictorCategory" | "variantId">,
  { sampleId }: GridSample,
): Pick<VariantRow, "predictorStatus" | "predictorLink"> {
  if (category === null) return { predictorStatus: null, predictorLink: null };
  return {
    predictorStatus: ({ 5: "danger", 4: "warning", 3: "info" } as const)[category] ?? "success",
    predictorLink: `/ra/predictors?id_var=${variantId}&id_examination=${sampleId}`,
  };
}

function clinvarLink(record: ClinvarRecord | null): string | null {
  const site = "https://www.ncbi.nlm.nih.gov/clinvar";
  if (record?.variationId) return `${site}/variation/${record.variationId}/`;
  return record?.alleleId ? `${site}/?term=${record.alleleId}%5Balleleid%5D` : null;
}

function fraction(carriers: number, total: number): number | null {
  return total > 0 ? carriers / total : null;
}
