import { z } from "zod";
import { FurtherMetrics } from "./further_metrics.ts";
import { ASSAYS } from "./workflows.ts";

const Count = z.number().int().nonnegative();
const Depth = z.number().nonnegative();
const Fraction = z.number().min(0).max(1);

/** Reads are counted singly: a pair is two. */
export const ReadCounts = z.object({
  reads: Count,
  bases: Count,
  q20Fraction: Fraction,
  q30Fraction: Fraction,
  gcFraction: Fraction,
});
export type ReadCounts = z.infer<typeof ReadCounts>;

/** Depths are over the bases of the targets, without padding, by the cut-offs in `AnalysisMetrics.settings`. */
export const QualitySummary = z.object({
  /** Reads in the files, before trimming. */
  totalReads: Count,
  meanDepth: Depth,
  medianDepth: Depth,
  /** Of the aligned reads. Absent for amplicons, whose duplicates are not marked. */
  duplicateFraction: Fraction.optional(),
  fraction30x: Fraction,
  fraction100x: Fraction,
  /** Of the reads left after trimming. */
  alignedFraction: Fraction,
  /** Of the bases in the files, before trimming. */
  q30Fraction: Fraction,
  /** The aligned reads that overlap a padded target. */
  onTargetFraction: Fraction,
});
export type QualitySummary = z.infer<typeof QualitySummary>;

export const PicardMetrics = z.object({
  kind: z.enum(["hs", "amplicon"]),
  /** By Picard's column name in lower case; null where Picard gives no number. `pct_` columns are fractions. */
  values: z.record(z.string(), z.number().nullable()),
});
export type PicardMetrics = z.infer<typeof PicardMetrics>;

/** A row of `hotspots.json`. 1-based and inclusive; depths are those of `QualitySummary`. */
export const HotspotCoverage = z.object({
  name: z.string().optional(),
  gene: z.string().optional(),
  contig: z.string(),
  start: Count,
  end: Count,
  minDepth: Count,
  meanDepth: Depth,
  /** `low` is below `settings.minDepth`. `outside` leaves the padded targets, where nothing is called. */
  state: z.enum(["covered", "low", "outside"]),
});
export type HotspotCoverage = z.infer<typeof HotspotCoverage>;

/** What the somatic caller learnt of a sample's errors. Rates are per DNA fragment and base. */
export const SomaticNoise = z.object({
  /** Of all substitutions together. */
  errorRate: Fraction,
  /** Of C>T and G>A, at C and G. */
  damageRate: Fraction,
  /** The allele fraction at which a typical SNV passes 19 times in 20: the median over the sites read. */
  detectionLimit: Fraction,
});
export type SomaticNoise = z.infer<typeof SomaticNoise>;

/** The content of `metrics.json`. */
export const AnalysisMetrics = z.object({
  sample: z.string(),
  reference: z.object({ version: z.string(), assembly: z.string() }),
  settings: z.object({
    /** Absent means germline. */
    type: z.enum(["germline", "somatic"]).optional(),
    assay: z.enum(ASSAYS),
    /** Of a somatic analysis: the lowest allele fraction that passes. */
    minVaf: Fraction.optional(),
    /** The names of the files. `primers` is present only where they were clipped. */
    primers: z.string().optional(),
    hotspots: z.string().optional(),
    /** The name of the targets file; absent when the whole reference was analysed. */
    targets: z.string().optional(),
    padding: Count,
    minDepth: Count,
    minMappingQuality: Count,
    minBaseQuality: Count,
  }),
  reads: z.object({ paired: z.boolean(), lanes: Count, raw: ReadCounts, trimmed: ReadCounts }),
  summary: QualitySummary,
  picard: PicardMetrics,
  /** Target bases below `settings.minDepth`. */
  gaps: z.object({ count: Count, bases: Count, targetBases: Count }),
  /** `underCovered` lists every hotspot whose state is not `covered`. */
  hotspots: z.object({ count: Count, underCovered: z.array(HotspotCoverage) }).optional(),
  calls: z.object({ total: Count, passed: Count }),
  noise: SomaticNoise.optional(),
  ...FurtherMetrics.shape,
  /** The version of each tool. */
  tools: z.record(z.string(), z.string()),
  commands: z.array(z.string()),
  warnings: z.array(z.string()),
});
export type AnalysisMetrics = z.infer<typeof AnalysisMetrics>;

/** A row of `target_coverage.json`, as Picard counts it. 1-based and inclusive; overlapping targets are one row. */
export const TargetCoverage = z.object({
  name: z.string(),
  contig: z.string(),
  start: Count,
  end: Count,
  length: Count,
  gc: Fraction.nullable(),
  minCoverage: Depth,
  meanCoverage: Depth,
  maxCoverage: Depth,
  fraction0x: Fraction,
  readCount: Count,
});
export type TargetCoverage = z.infer<typeof TargetCoverage>;

/** A row of `gaps.json`: a run of target bases below the minimum depth. 1-based and inclusive. */
export const CoverageGap = z.object({
  contig: z.string(),
  start: Count,
  end: Count,
  minDepth: Count,
  meanDepth: Depth,
  target: z.string().optional(),
  /** Every gene that the gap touches, each on its preferred transcript. The first is repeated below. */
  genes: z.array(z.object({ gene: z.string(), transcript: z.string(), exon: z.string().optional() })),
  gene: z.string().optional(),
  transcript: z.string().optional(),
  /** `4`, or `4-6` across several; absent inside an intron. */
  exon: z.string().optional(),
});
export type CoverageGap = z.infer<typeof CoverageGap>;

/** A threshold that is absent is not checked. */
export const QualityThresholds = z.object({
  minMeanDepth: Depth.optional(),
  minFraction30x: Fraction.optional(),
  maxDuplicateFraction: Fraction.optional(),
  minQ30Fraction: Fraction.optional(),
  minAlignedFraction: Fraction.optional(),
});
export type QualityThresholds = z.infer<typeof QualityThresholds>;
