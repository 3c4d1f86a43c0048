import { z } from "zod";
import { XLSX_TYPE } from "../headers.ts";
import { IDENTITY_CHECKS, type IdentityCheckName } from "../identity.ts";
import { HotspotCoverage, SomaticNoise } from "../metrics.ts";
import { THRESHOLDS } from "../quality_labels.ts";
import { ROLE } from "../roles.ts";
import { type Endpoints, Id, text, WholeNumber } from "./endpoint.ts";
import { maybe, Switch } from "./lenient.ts";

const Figure = z.number().nullable();

/** Picard's columns of the same names. Those with `pct` are fractions. Null where Picard gives no number. */
export const PicardFigures = z.object({
  genomeSize: Figure,
  totalReads: Figure,
  pfUniqueReads: Figure,
  pctPfUqReads: Figure,
  pfUqReadsAligned: Figure,
  pctPfUqReadsAligned: Figure,
  targetTerritory: Figure,
  medianDepth: Figure,
  meanTargetCoverage: Figure,
  maxTargetCoverage: Figure,
  minTargetCoverage: Figure,
  fold80Penalty: Figure,
  duplicateFraction: Figure,
  zeroCvgTargetsPct: Figure,
  pctSelectedBases: Figure.describe("For amplicons, PCT_AMPLIFIED_BASES"),
  pctOffBait: Figure.describe("For amplicons, PCT_OFF_AMPLICON"),
  pctExcAdapter: Figure,
  hetSnpSensitivity: Figure,
  hetSnpQ: Figure,
  atDropout: Figure,
  gcDropout: Figure,
});
export type PicardFigures = z.infer<typeof PicardFigures>;

export const QualityCheck = z.object({
  threshold: z.enum(THRESHOLDS),
  limit: z.number(),
  value: Figure,
  passed: z.boolean().nullable().describe("Null where the figure was not measured"),
});
export type QualityCheck = z.infer<typeof QualityCheck>;

const Place = { contig: z.string(), firstBase: z.number().describe("1-based"), lastBase: z.number() };

export const TargetRow = z.object({
  name: z.string(),
  ...Place,
  length: z.number(),
  gc: Figure,
  minCoverage: z.number(),
  meanCoverage: z.number(),
  maxCoverage: z.number(),
  fraction0x: z.number(),
  readCount: z.number(),
});
export type TargetRow = z.infer<typeof TargetRow>;

export const GapRow = z.object({
  name: z.string().nullable().describe("The targets that it lies in"),
  ...Place,
  length: z.number(),
  minCoverage: z.number(),
  meanCoverage: z.number(),
  genes: z.array(z.object({ gene: z.string(), transcript: z.string(), exon: z.string().nullable() })),
});
export type GapRow = z.infer<typeof GapRow>;

export const HotspotRow = z.object({
  name: z.string().nullable(),
  gene: z.string().nullable(),
  ...Place,
  minCoverage: z.number(),
  meanCoverage: z.number(),
  state: HotspotCoverage.shape.state.describe("low: below the minimum depth; outside: not in the targets"),
});
export type HotspotRow = z.infer<typeof HotspotRow>;

/** Over all rows that match, not only the page. Means are weighted by length. */
export const CoverageTotals = z.object({
  count: z.number(),
  length: z.number(),
  minCoverage: Figure,
  meanCoverage: Figure,
  maxCoverage: Figure,
  fraction0x: Figure,
  readCount: Figure,
});
export type CoverageTotals = z.infer<typeof CoverageTotals>;

const MAX_PAGE_SIZE = 10_000;

export const CoverageQuery = z.object({
  sampleId: Id,
  search: maybe(text(200)).describe("Part of a name or gene, or a place such as chr1:1000-2000"),
  sort: z.enum([
    "place",
    "name",
    "length",
    "gc",
    "minCoverage",
    "meanCoverage",
    "maxCoverage",
    "fraction0x",
    "readCount",
  ]).default("place"),
  descending: maybe(Switch),
  page: WholeNumber.min(1).default(1),
  pageSize: WholeNumber.min(1).max(MAX_PAGE_SIZE).default(100),
});
export type CoverageQuery = z.infer<typeof CoverageQuery>;

export const IdentityCheck = z.object({
  check: z.enum(Object.keys(IDENTITY_CHECKS) as IdentityCheckName[]),
  outcome: z.enum(["agrees", "warning", "unchecked", "note"]),
  text: z.string().describe("It names no other sample or person, because a warning is printed in the report"),
  samples: z.array(z.object({ sampleId: z.number(), sampleName: z.string(), projectId: z.number() }))
    .describe("The other samples that the text is about"),
});
export type IdentityCheck = z.infer<typeof IdentityCheck>;

export const SampleQuality = z.object({
  sampleName: z.string(),
  warnings: z.array(z.string()),
  identityChecks: z.array(IdentityCheck),
  identityPending: z.boolean().describe("The latest analysis is yet to be checked"),
  reads: z.object({
    totalReads: z.number(),
    meanDepth: z.number(),
    medianDepth: z.number(),
    fraction30x: z.number(),
    fraction100x: z.number(),
    duplicateFraction: Figure,
    q30Fraction: z.number(),
    alignedFraction: z.number(),
    onTargetFraction: z.number(),
    minDepth: z.number(),
    minMappingQuality: z.number(),
    minBaseQuality: z.number(),
    gapCount: z.number(),
    gapBases: z.number(),
    targetBases: z.number(),
  }).nullable().describe("Readout's own figures, by the caller's cut-offs; null for an uploaded VCF"),
  checks: z.array(QualityCheck).describe("Against the workflow's present thresholds"),
  hybridMetrics: z.array(PicardFigures).describe("One row, or none for amplicons and for a VCF"),
  ampliconMetrics: z.array(PicardFigures).describe("One row for amplicons, else none"),
  targetRows: z.array(TargetRow).describe("The first targets. GET /ra/examination_qc_targets has the rest"),
  targetCount: Figure.describe("Of all targets; null when none was asked for"),
  hotspotRows: z.array(HotspotRow).describe("Empty where the workflow has no hotspots"),
  noise: SomaticNoise.nullable().describe(
    "The errors that the somatic caller found; null for other analyses",
  ),
  depthChart: z.array(z.object({ label: z.string(), threshold: z.number(), percent: z.number() }))
    .describe("Bases in target region [%], at each depth or more"),
  account: z.object({
    records: z.number(),
    referenceRecords: Figure,
    alleles: Figure,
    calls: z.number(),
    unannotated: Figure,
    refMismatches: Figure,
    setAside: z.array(z.object({ reason: z.string(), count: z.number() })),
  }).describe("Where every record of the VCF went"),
});
export type SampleQuality = z.infer<typeof SampleQuality>;

export const qualityApi = {
  "GET /examination_qc": {
    summary: "A sample's mapping quality control",
    access: ROLE.viewer,
    input: z.object({ sampleId: Id, targetLimit: WholeNumber.max(MAX_PAGE_SIZE).default(MAX_PAGE_SIZE) }),
    output: SampleQuality,
  },
  "GET /examination_qc_targets": {
    summary: "A page of a sample's targets with their coverage, as Picard counts it",
    access: ROLE.viewer,
    input: CoverageQuery,
    output: z.object({ rows: z.array(TargetRow), totals: CoverageTotals }),
  },
  "GET /examination_qc_gaps": {
    summary: "A page of a sample's under-covered regions",
    access: ROLE.viewer,
    input: CoverageQuery,
    output: z.object({ rows: z.array(GapRow), totals: CoverageTotals }),
  },
  "GET /showqc": {
    summary: "The MultiQC report of a sample or of a project, or a sample's under-covered regions report",
    access: ROLE.viewer,
    input: z.object({
      projectId: maybe(Id),
      sampleId: maybe(Id),
      filename: maybe(text(1024)).describe(
        "The sample's name, then _multiqc_report.html or _undercovered.html",
      ),
      col: maybe(z.enum(["m", "o"])).describe(
        "Without a filename: m for MultiQC, o for under-covered regions",
      ),
    }),
    output: { contentType: "text/html" },
  },
  "POST /showqc": {
    summary: "A project's QC spreadsheet",
    access: ROLE.viewer,
    input: z.object({ projectId: Id }),
    output: { contentType: XLSX_TYPE },
  },
  "GET /showprojectqc": {
    summary: "A page of a project's samples against the workflow's thresholds",
    access: ROLE.viewer,
    input: z.object({ projectId: Id }),
    output: { contentType: "text/html" },
  },
} satisfies Endpoints;
