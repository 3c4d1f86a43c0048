import type { Weighed } from "../../contract/acmg_points.ts";
import type { Annotation } from "../../contract/annotation.ts";
import type { PolyTRow } from "../../contract/api/poly_t.ts";
import type { SampleDetails } from "../../contract/api/sample_details.ts";
import type { CnvToSign } from "../../contract/api/sign_out.ts";
import type { InHouseFrequencies, VariantRow } from "../../contract/api/variant_row.ts";
import type { PartlyTargeted } from "../../contract/api/workflows.ts";
import type { Biomarkers } from "../../contract/biomarkers.ts";
import type { ImportAccount } from "../../contract/calls.ts";
import type { CnvAssessment } from "../../contract/cnv.ts";
import type { TranscriptEffect } from "../../contract/effects.ts";
import type { Evidence } from "../../contract/evidence.ts";
import type { Locale } from "../../contract/format.ts";
import type { AnalysisMetrics } from "../../contract/metrics.ts";
import type { ReferenceManifest } from "../../contract/reference.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import type { CoverageSummary } from "./coverage_summary.ts";
import type { Laboratory } from "./pdf/letterhead.ts";

/** One that is met, or that a reviewer has set aside. */
export interface ReportCriterion extends Required<Weighed> {
  byReviewer: boolean;
}

/** In-house frequencies are left out: they move with every other sample, and a report does not print them. */
export type ReportVariant =
  & Omit<VariantRow, keyof InHouseFrequencies | "selectionState" | "calledIn">
  & Pick<Evidence, "gnomad" | "gnomadDoubt" | "gnomadUncovered">
  & { acmgCriteria: ReportCriterion[]; otherEffects: OtherEffect[]; copies: 1 | 2 | null };

export type OtherEffect =
  & Annotation["genes"][number]
  & Partial<Pick<TranscriptEffect, "transcript" | "hgvsc" | "hgvsp">>;

export interface ReportFilter {
  name: string | null;
  rules: string[];
  /** Its own, its pseudopanels' and its terms'. */
  genes: string[];
  /** Those of them that have no exon in the workflow's targets. */
  untargeted: string[];
}

/** The targeted genes. Too many are counted, and not named. */
export interface ExaminedGenes {
  /** Only those that the filter asks for. */
  filtered: boolean;
  count: number;
  genes: string[];
  partlyCount: number;
  partly: PartlyTargeted[];
}

/** The state of a sample that a signer approves. */
export interface ReportDraft {
  /** 1 for the sample's first sign-out. */
  number: number;
  replaces: { signedAt: string; signedBy: string; reason: string | null } | null;
  laboratory: Laboratory;
  project: string;
  workflow: string;
  /** Only the fields that are printed. */
  details: Omit<
    SampleDetails,
    | "status"
    | "version"
    | "description"
    | "examNote"
    | "projectId"
    | "patientId"
    | "statim"
    | "readyForReport"
  >;
  variants: ReportVariant[];
  cnvs: CnvToSign[];
  copyNumber: CnvAssessment;
  /** Only a genotype that is ticked for the report. */
  polyT: PolyTRow | null;
  /** MSI and TMB, of a tumour that came as reads. */
  biomarkers?: Biomarkers;
  /** The relatives, or the tumour's normal, in whom the calls were looked up. By relation, never by name. */
  comparedWith: string[];
  /** What the genotypes say of these relationships. A conflict is among the analysis's warnings instead. */
  comparisonNotes: string[];
  /** Absent when the sign-out did not say which filter was in use. */
  filter: ReportFilter | null;
  /** Absent where the workflow's genes are known only for another version of the reference than the calls'. */
  examined: ExaminedGenes | null;
  analysis: {
    callSetId: number;
    finishedAt: string | null;
    /** Readout's version when it annotated the calls. */
    software: string;
    reference: Omit<ReferenceManifest, "contigs">;
    /** Absent for an uploaded VCF. */
    metrics: Omit<AnalysisMetrics, "picard" | "commands"> | null;
    account: ImportAccount;
    warnings: string[];
  };
  synthetic: boolean;
}

/** All that a report prints. A sign-out stores it. */
export interface ReportContent extends ReportDraft {
  signedBy: string;
  signedAt: string;
  locale: Locale;
  /** Absent where the analysis left no list of under-covered regions. */
  coverage: CoverageSummary | null;
}

export function isSomatic({ details }: ReportDraft): boolean {
  return details.analysisType === ANALYSIS_TYPE.somatic;
}
