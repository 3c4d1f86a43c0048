import { z } from "zod";
import { ROLE } from "../roles.ts";
import { type Endpoints, Id, text } from "./endpoint.ts";

const Address = z.string().nullable();

/** Where the genome browser gets each track. One that the sample or its reference lacks is absent. */
export const BrowserTracks = z.object({
  assembly: z.string(),
  igvFasta: z.string(),
  igvFai: z.string(),
  igvBam: Address,
  igvBai: Address,
  bamName: z.string(),
  igvVcf: z.string(),
  bedPath: Address.describe("The workflow's targets"),
  igvGff3: Address,
  igvClinvar: Address,
  igvGeneSearch: z.string(),
  igvBedgraph: Address.describe("Copy number"),
  igvCnvBed: Address,
});
export type BrowserTracks = z.infer<typeof BrowserTracks>;

const SampleFile = z.object({ workspaceId: Id, file: text(60).describe("As GET /ra/get_igv_id gives it") });
const BYTES = { contentType: "application/octet-stream" };

// A view's edges fall between bases, and may lie past the contig's.
const Bound = z.coerce.number<number | string>();

/** 0-based and half-open. Without a contig, the whole track is sent. */
export const TrackRegion = z.object({
  contig: text(200).optional(),
  start: Bound.default(0),
  end: Bound.optional(),
});
export type TrackRegion = z.infer<typeof TrackRegion>;

export const genomeBrowserApi = {
  "GET /get_igv_id": {
    summary: "The addresses of a sample's tracks, all on this server",
    access: ROLE.viewer,
    input: z.object({ sampleId: Id }),
    output: BrowserTracks,
  },
  "GET /igv_gene": {
    summary: "Where a gene lies in a sample's reference, for the genome browser's search box",
    access: ROLE.viewer,
    input: z.object({ sampleId: Id, name: text(200) }),
    output: z.object({
      places: z.array(z.object({ contig: z.string(), start: z.number(), end: z.number() })),
    }),
  },
  "GET /get_bam/{id_subject}/{file}": {
    summary: "A sample's alignments. Answers Range requests.",
    access: ROLE.viewer,
    input: SampleFile,
    output: BYTES,
  },
  "GET /get_bai/{id_subject}/{file}": {
    summary: "The index of a sample's alignments",
    access: ROLE.viewer,
    input: SampleFile,
    output: BYTES,
  },
  "GET /get_metadata_file/{id_subject}/{file}": {
    summary: "A sample's calls, targets, genes or ClinVar in a region, or its genome by Range",
    access: ROLE.viewer,
    input: z.object({ ...SampleFile.shape, ...TrackRegion.shape }),
    output: { contentType: "text/plain" },
  },
} satisfies Endpoints;
