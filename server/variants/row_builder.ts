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
  return ({ callSetId, annotation, interpretation, familyCall: inFamily, ...call }) => {
    const sample = sampleOf.get(callSetId)!;
    const shown = annotation?.shown;
    return {
      ...call,
      sampleId: sample.sampleId,
      sampleName: sample.sampleName,
      selectionState: states.get(`${sample.sampleId} ${call.variantId}`) ?? SELECTION_STATE.none,
      family: inFamily && familyCall(sample.family!, inFamily),
      cytoband: annotation?.cytoband ?? null,
      ...filterFields(call.filterCodes, sample),
      ...effectFields(shown ?? (annotation ? INTERGENIC : {})),
      geneConsequences: annotation?.genes ?? [],
      omimMorbid: annotation?.omimMorbid ?? null,
      worseElsewhere: annotation?.worseElsewhere ?? false,
      unannotated: !annotation,
      ...clinvarFields(annotation?.clinvar ?? null),
      gnomadDoubtful: annotation?.gnomadDoubtful ?? false,
      ...predictorFields(call, sample),
      mutpred: annotation?.mutpred ?? null,
      projectFrequency: fraction(call.projectCarriers, call.projectTotal),
      somaticFrequency: fraction(call.somaticCarriers, call.somaticTotal),
      germlineFrequency: fraction(call.germlineCarriers, call.germlineTotal),
      ...interpretation ?? NO_INTERPRETATION,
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

function clinvarFields(
  record: ClinvarRecord | null,
): Omit<Pick<VariantRow, keyof VariantRow & `clinvar${string}`>, "clinvarValue" | "clinvarWeight"> {
  return {
    clinvarSignificance: record?.significance ?? null,
    clinvarStars: record?.stars ?? null,
    clinvarConflicting: record?.conflicting ?? false,
    clinvarConditions: record?.conditions ?? [],
    clinvarAlleleId: record?.alleleId ?? null,
    clinvarLink: clinvarLink(record),
    clinvarRecord: record,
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
