import type { CreateOpt } from "igv";
import type { BrowserTracks } from "../../contract/api/genome_browser.ts";
import type { VariantRow } from "../../contract/api/variants.ts";
import { escapeHtml } from "./inert_html.ts";

const FLANK = 50;
const REGION_FLANK = 2000;
const WINDOW = 1_000_000;
const CLINVAR_WINDOW = 1000;

/** Centred on the first base that differs, which for an indel follows the padding base. */
export function locusOf({ contig, position, ref, alt }: VariantRow): string {
  const centre = position + Number(ref[0] === alt[0]);
  return `${contig}:${Math.max(1, centre - FLANK)}-${centre + FLANK}`;
}

export interface Region {
  contig: string;
  start: number;
  end: number;
}

/** With room on each side, so that the normal targets beside a CNV show. */
export function locusAround({ contig, start, end }: Region): string {
  const flank = Math.max(REGION_FLANK, Math.round((end - start) / 2));
  return `${contig}:${Math.max(1, start - flank)}-${end + flank}`;
}

/** Names our own genome and turns off the library's defaults, so that it asks no other host for anything. */
export function browserOptions(tracks: BrowserTracks, locus: string | undefined, isCnv: boolean): CreateOpt {
  const byRegion = (address: string): object => ({
    sourceType: "service",
    delimiter: "\t",
    headerURL: `${address}?chrom=-`,
    url: `${address}?chrom=$CHR&start=$START&end=$END`,
    visibilityWindow: WINDOW,
  });
  const { igvGff3, bedPath, igvClinvar, igvVcf, igvBam, igvBai, bamName, igvBedgraph, igvCnvBed } = tracks;
  const context = [
    igvGff3 &&
    {
      name: "Genes",
      type: "annotation",
      format: "gff3",
      ...byRegion(igvGff3),
      displayMode: "COLLAPSED",
      height: 44,
    },
    bedPath &&
    {
      name: "Targets",
      type: "annotation",
      format: "bed",
      url: bedPath,
      indexed: false,
      delimiter: "\t",
      color: "#0f766e",
      displayMode: "SQUISHED",
      height: 26,
    },
    igvClinvar &&
    {
      name: "ClinVar",
      type: "annotation",
      format: "bed",
      ...byRegion(igvClinvar),
      visibilityWindow: CLINVAR_WINDOW,
      displayMode: "SQUISHED",
      height: 30,
    },
  ];
  const copyNumber = [
    igvBedgraph &&
    {
      name: "Copy ratio",
      type: "wig",
      format: "bedgraph",
      url: igvBedgraph,
      indexed: false,
      min: 0,
      max: 2,
      autoscale: false,
      color: "#64748b",
      guideLines: [0.5, 1, 1.5].map((y) => ({ y, color: "#334155", dotted: y !== 1 })),
      height: 64,
    },
    igvCnvBed &&
    {
      name: "CNVs",
      type: "annotation",
      format: "bed",
      url: igvCnvBed,
      indexed: false,
      delimiter: "\t",
      displayMode: "SQUISHED",
      height: 26,
    },
  ];
  const reads = [
    { name: "Calls", type: "variant", format: "vcf", ...byRegion(igvVcf), height: 26 },
    igvBam && {
      name: escapeHtml(bamName),
      type: "alignment",
      format: "bam",
      url: igvBam,
      indexURL: igvBai,
      visibilityWindow: WINDOW,
      samplingWindowSize: 200,
      samplingDepth: 1000,
      colorBy: "strand",
      showSoftClips: true,
      alignmentRowHeight: 8,
      height: 340,
    },
  ];
  return {
    loadDefaultGenomes: false,
    queryParametersSupported: false,
    reference: {
      id: tracks.assembly,
      fastaURL: tracks.igvFasta,
      indexURL: tracks.igvFai,
      wholeGenomeView: false,
    },
    search: {
      url: `${tracks.igvGeneSearch}&name=$FEATURE$`,
      resultsField: "places",
      chromosomeField: "chrom",
    },
    locus,
    showCenterGuide: true,
    showIdeogram: false,
    showSampleNameButton: false,
    showMultiSelectButton: false,
    tracks: [context, ...isCnv ? [copyNumber, reads] : [reads, copyNumber]].flat().filter(Boolean),
  } as unknown as CreateOpt;
}
