import { z } from "zod";
import { CONSEQUENCES, IMPACTS } from "./consequences.ts";
import type { TranscriptCaution } from "./transcript_cautions.ts";

/** A variant as VCF writes it: 1-based, with a padding base for insertions and deletions. */
export interface Allele {
  contig: string;
  position: number;
  ref: string;
  alt: string;
}

export const VARIANT_TYPES = ["SNV", "MNV", "insertion", "deletion", "delins"] as const;
export type VariantType = typeof VARIANT_TYPES[number];

export const TranscriptEffect = z.object({
  gene: z.string(),
  transcript: z.string(),
  /** MANE's paired NM_ accession, where the transcript has one under another name. */
  refseq: z.string().optional(),
  protein: z.string().optional(),
  source: z.enum(["refseq", "ensembl", "other"]),
  biotype: z.string(),
  strand: z.literal([1, -1]),
  tag: z.enum(["mane_select", "mane_plus_clinical", "canonical"]).optional(),
  /** Most severe first. */
  consequences: z.array(z.enum(CONSEQUENCES)),
  impact: z.enum(IMPACTS),
  /** As `3/12`. */
  exon: z.string().optional(),
  intron: z.string().optional(),
  /** Without the accession: `c.68_69del`, `p.Glu23ValfsTer17`. */
  hgvsc: z.string().optional(),
  hgvsp: z.string().optional(),
  cdnaPosition: z.string().optional(),
  cdsPosition: z.string().optional(),
  proteinPosition: z.string().optional(),
  aminoAcids: z.string().optional(),
  codons: z.string().optional(),
  distance: z.number().optional(),
  /** Only for a variant within the transcript. */
  caution: z.enum(["gapped", "slipping"] satisfies TranscriptCaution[]).optional(),
});
export type TranscriptEffect = z.infer<typeof TranscriptEffect>;

/** What follows from the genome and the gene model alone. */
export const Effects = z.object({
  /** Every transcript in reach. The first is the one to show; none means intergenic. */
  transcripts: z.array(TranscriptEffect),
  /** Each gene in reach with its worst consequence over all of its transcripts. */
  genes: z.array(z.object({ gene: z.string(), consequence: z.enum(CONSEQUENCES) })),
  /** Another transcript has a higher impact than the one shown. */
  worseElsewhere: z.boolean(),
  /** In or beside a run of six or more equal bases. */
  homopolymer: z.boolean(),
  /** In a tandem repeat. */
  repeat: z.boolean(),
});
export type Effects = z.infer<typeof Effects>;
