/** Audit events name an application by its place here, so a new one goes at the end. */
export const APPLICATIONS = {
  gens: "Genomics",
  comgens: "Comparative Genomics",
  exambrowser: "Examination Browser",
  varexp: "Variant Explorer",
  fastras: "Fastgen",
  genetify: "Microbiome",
} as const;
export type Application = keyof typeof APPLICATIONS;
export const APPLICATION_KEYS = Object.keys(APPLICATIONS) as Application[];

export const ANALYSIS_TYPE = { somatic: 1, germline: 2, microbiome: 3 } as const;
export type AnalysisType = typeof ANALYSIS_TYPE[keyof typeof ANALYSIS_TYPE];
export type AnalysisTypeName = keyof typeof ANALYSIS_TYPE;

/** In the order of offering. */
export const ANALYSIS_TYPE_LABELS: Record<AnalysisTypeName, string> = {
  germline: "Germline",
  somatic: "Somatic",
  microbiome: "Microbiome (16S)",
};
export const ANALYSIS_TYPE_NAMES = Object.keys(ANALYSIS_TYPE_LABELS) as AnalysisTypeName[];

export function analysisTypeName(analysisType: number): AnalysisTypeName {
  return ANALYSIS_TYPE_NAMES.find((name) => ANALYSIS_TYPE[name] === analysisType)!;
}

export const ASSAYS = ["capture", "amplicon", "genome"] as const;
export type Assay = typeof ASSAYS[number];

/** Wide enough that splice sites are called. */
export const DEFAULT_PADDING = 50;
export const DEFAULT_MIN_DEPTH = 20;
export const DEFAULT_MIN_VAF = 0.005;
export const MIN_VAF_RANGE = { min: 0.001, max: 0.5 } as const;

/** The TG and poly-T tract before exon 10 of CFTR: c.1210-34 to c.1210-6. */
export const CFTR_POLY_T = {
  assembly: "GRCh38",
  contig: "chr7",
  start: 117_548_607,
  end: 117_548_635,
} as const;

export const TECHNOLOGIES = [
  { technologyId: 1, name: "Illumina" },
  { technologyId: 2, name: "MGI" },
  { technologyId: 3, name: "Element" },
  { technologyId: 4, name: "Ion Torrent" },
  { technologyId: 5, name: "Other" },
] as const;

/** The workflows' applications whose projects an application lists. The two that search the lab list all. */
export function showsProjectsOf(app: Application): Application[] {
  return app === "exambrowser" || app === "varexp" ? APPLICATION_KEYS : [app];
}

/** What an analysis asks Slurm for, unless its workflow says otherwise. */
export const CLUSTER_DEFAULTS = { cores: 4, memoryGb: 16 };

/** The most that a workflow can ask for. The time is ten days. */
export const RESOURCE_LIMITS = { cores: 256, memoryGb: 4096, timeLimitMinutes: 14_400 };
