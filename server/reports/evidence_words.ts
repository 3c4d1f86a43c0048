import { STRENGTH_LABELS } from "../../contract/acmg_criteria.ts";
import type { FamilyCall } from "../../contract/api/family_call.ts";
import type { InheritanceMode } from "../../contract/evidence.ts";
import { INHERITANCE_LABELS, POPULATION_LABELS } from "../../contract/evidence_labels.ts";
import { describeMarks } from "../../contract/family_analysis.ts";
import { counted, type Format } from "../../contract/format.ts";
import type { ReferenceManifest } from "../../contract/reference.ts";
import type { ReportVariant } from "./report_content.ts";

type Sources = ReferenceManifest["sources"];

export function clinvarWords(variant: ReportVariant, sources: Sources): string {
  const record = variant.clinvarRecord;
  if (!record) return whyAbsent(variant, Boolean(sources.clinvar));
  const { significance, stars, reviewStatus, variationId, conflicts, oncogenicity, conditions, others } =
    record;
  const review = [counted(stars, "star"), reviewStatus, variationId && `variation ${variationId}`];
  return [
    `${significance} (${review.filter(Boolean).join("; ")})`,
    conflicts.length > 0 &&
    `Submissions: ${conflicts.map((one) => `${one.significance} (${one.count})`).join(", ")}`,
    others?.length && `Other records: ${others.map((other) => other.significance).join(", ")}`,
    oncogenicity && `Oncogenicity: ${oncogenicity}`,
    conditions.length > 0 && `Conditions: ${conditions.join("; ")}`,
  ].filter(Boolean).join("\n");
}

export function gnomadWords(variant: ReportVariant, sources: Sources, format: Format): string {
  const { gnomad, gnomadDoubt } = variant;
  if (gnomadDoubt) {
    const why = gnomadDoubt.reason === "filtered"
      ? `filtered: ${gnomadDoubt.filters.join(", ")}`
      : "too few alleles";
    return `Listed, but without a reliable frequency (${why})`;
  }
  if (variant.gnomadUncovered) return "Not known: the installed files do not cover this site";
  if (!gnomad) return whyAbsent(variant, Boolean(sources.gnomad));
  const { maxAf, population, alleleCount, alleleNumber, homozygotes } = gnomad;
  return [
    `Highest frequency ${format.frequency(maxAf)} (${POPULATION_LABELS[population] ?? population})`,
    alleleCount !== undefined && alleleNumber !== undefined &&
    `${format.integer(alleleCount)} of ${format.integer(alleleNumber)} alleles in all`,
    homozygotes !== undefined && `homozygotes: ${format.integer(homozygotes)}`,
  ].filter(Boolean).join("; ");
}

export function inheritanceWords({ inheritance }: ReportVariant): string | null {
  return inheritance &&
    inheritance.split("/").map((mode) => INHERITANCE_LABELS[mode as InheritanceMode]).join("; ");
}

/** A report names no variant that was not signed, so not every other half of a pair. */
export function patternWords({ marks, partners }: FamilyCall, signed: ReportVariant[]): string {
  const named = partners.filter(({ variantId }) => signed.some((one) => one.variantId === variantId));
  const unnamed = {
    variantId: 0,
    label: "a variant that is not in this report",
    certain: partners.some(({ certain }) => certain),
  };
  return describeMarks({ marks, partners: named.length > 0 ? named : [unnamed] }).join("\n");
}

export function criteriaWords({ acmgCriteria }: ReportVariant): string {
  return acmgCriteria.map(({ code, strength, byReviewer }) => {
    const weight = strength ? STRENGTH_LABELS[strength].toLowerCase() : "not met";
    return `${code} (${weight}${byReviewer ? ", by a reviewer" : ""})`;
  }).join(", ");
}

export function filterWords({ filterCodes, filterReasons }: ReportVariant): string {
  if (!filterCodes) return "Not filtered by the caller";
  if (filterCodes.length === 0) return "Passed";
  const reasons = filterReasons.map(({ code, description }) =>
    description ? `${code} (${description})` : code
  );
  return `Failed: ${reasons.join("; ")}`;
}

/** Absence is evidence only where the source was searched. */
function whyAbsent({ unannotated }: ReportVariant, installed: boolean): string {
  if (!installed) return "Not installed, so not searched";
  return unannotated ? "Not searched: the variant is outside the reference" : "Not found";
}
