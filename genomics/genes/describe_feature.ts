import { attribute, attributeValues, type Dialect } from "./attributes.ts";
import { detached, type Feature } from "./read_features.ts";
import type { Span, Transcript } from "./transcript.ts";

/** What a gene's or transcript's own line says, in one vocabulary for all publishers. */
export interface Description {
  line: number;
  type: string;
  strand: string;
  /** Absent when a GTF has no line for the transcript itself. */
  span?: Span;
  parent?: string;
  accession?: string;
  /** A GFF3 `Name`: a symbol on a gene's line, but not on a transcript's. */
  name?: string;
  gene?: string;
  geneId?: string;
  biotype?: string;
  tag?: Transcript["tag"];
  startIncomplete: boolean;
  matureMirna: boolean;
  /** RefSeq notes that its sequence has bases more or fewer than the genome. */
  gapped: boolean;
}

export function describeFeature(feature: Feature, dialect: Dialect): Description {
  const { line, type, strand, start, end, attributes } = feature;
  const first = (...keys: string[]): string | undefined => attribute(attributes, dialect, ...keys);
  const tags = attributeValues(attributes, "tag", dialect).map((tag) =>
    tag.replaceAll(" ", "_").toLowerCase()
  );
  const accession = first("transcript_id");
  const biotype = first("biotype", "transcript_biotype", "transcript_type", "ncrna_class", "gene_biotype");
  return {
    line,
    type: detached(type),
    strand,
    span: { start, end },
    parent: first("Parent"),
    accession: accession && versioned(accession, first("transcript_version", "version")),
    name: first("Name"),
    gene: first("gene_name", "gene"),
    geneId: first("gene_id"),
    biotype,
    tag: preferenceTag(tags),
    startIncomplete: tags.includes("cds_start_nf"),
    // Ensembl's miRNA lines are precursors, and have an accession; NCBI's are the mature products.
    matureMirna: accession === undefined && (type === "miRNA" || type === "ncRNA" && biotype === "miRNA") &&
      attributes.includes("product="),
    gapped: /RefSeq transcript has [^;]*(frameshift|indel)/.test(attributes),
  };
}

/** Ensembl gives the version apart from the accession. */
export function versioned(accession: string, version: string | undefined): string {
  return version && /^ENS[A-Z]+\d+$/.test(accession) ? `${accession}.${version}` : accession;
}

function preferenceTag(tags: string[]): Transcript["tag"] {
  if (tags.includes("mane_select")) return "mane_select";
  if (tags.includes("mane_plus_clinical")) return "mane_plus_clinical";
  return tags.includes("ensembl_canonical") || tags.includes("refseq_select") ? "canonical" : undefined;
}
