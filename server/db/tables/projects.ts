import type { Generated } from "kysely";
import type { Collection } from "../../../contract/collections.ts";
import type { QualityThresholds } from "../../../contract/metrics.ts";
import type { ColumnRole } from "../../../contract/vcf_columns.ts";
import type { AnalysisType, Application, Assay } from "../../../contract/workflows.ts";

/** What a file is to the product. Users see it by its collection. */
export type FileKind =
  | "input"
  | "attachment"
  | "log"
  | "alignments"
  | "alignments_index"
  | "variants"
  | "variants_index"
  | "metrics"
  | "target_coverage"
  | "gaps"
  | "hotspots"
  | "target_counts"
  | "microsatellites"
  | "cnv_result"
  | "microbiome_result"
  | "multiqc_report"
  | "tool_report";

export interface ProjectTables {
  workflows: {
    id: Generated<number>;
    workspaceId: number;
    name: string;
    application: Application;
    analysisType: AnalysisType;
    assay: Assay;
    reference: string;
    targetsKey: string | null;
    targetsName: string | null;
    primersKey: string | null;
    primersName: string | null;
    hotspotsKey: string | null;
    hotspotsName: string | null;
    /** The lowest allele fraction that somatic calling reports. */
    minVaf: number | null;
    /** The place of the TG and poly-T tract, as `contig:start-end`. */
    polyT: string | null;
    padding: number;
    minDepth: number;
    thresholds: QualityThresholds;
    /** What one analysis gets. Null leaves it to the worker. */
    cores: number | null;
    memoryGb: number | null;
    timeLimitMinutes: number | null;
    createdAt: Generated<string>;
  };
  projects: {
    id: Generated<number>;
    workspaceId: number;
    workflowId: number;
    technologyId: number;
    name: string;
    description: string;
    synthetic: Generated<boolean>;
    createdAt: Generated<string>;
  };
  samples: {
    id: Generated<number>;
    workspaceId: number;
    projectId: number;
    name: string;
    status: number;
    problem: string | null;
    warnings: Generated<string[]>;
    /** The current call set. */
    callSetId: number | null;
    patientId: number | null;
    /** Urgent: its analysis goes first. */
    statim: Generated<boolean>;
    readyForReport: Generated<boolean>;
    createdAt: Generated<string>;
    finishedAt: string | null;
  };
  analyses: {
    id: Generated<number>;
    sampleId: number;
    state: "open" | "done" | "failed" | "cancelled";
    /** Only the latest attempt may write a result. */
    attempt: Generated<number>;
    /** The sample's status before, which a failed re-run restores. */
    earlierStatus: number;
    createdAt: Generated<string>;
    endedAt: string | null;
  };
  files: {
    id: Generated<number>;
    workspaceId: number;
    projectId: number | null;
    sampleId: number | null;
    externalExaminationId: number | null;
    collection: Collection;
    kind: FileKind;
    name: string;
    key: string;
    size: number;
    md5: string;
    /** The sample's column in a multi-sample VCF. Each of its samples has a row, and a link to the one stored file. */
    vcfColumn: string | null;
    vcfRole: ColumnRole | null;
    /** For a file that is derived from others, a hash of them. */
    madeFrom: string | null;
    problem: string | null;
    createdAt: Generated<string>;
  };
}
