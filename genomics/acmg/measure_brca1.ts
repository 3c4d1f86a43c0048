import type { Annotation } from "../../contract/annotation.ts";
import { publicData } from "../../tests/support/public_data.ts";
import { openAnnotator } from "../annotate/annotator.ts";
import { type InputFile, inputFile } from "../formats/input_file.ts";
import { buildReference } from "../reference/build_reference.ts";
import type { Reference } from "../reference/open_reference.ts";

/** A variant that ClinVar rates with two stars or more, and what was suggested without its own record. */
export interface Compared {
  clinvar: number;
  suggested: number;
  /** Nonsense, frameshift or canonical splice site. */
  truncating: boolean;
  annotation: Annotation;
}

const TRUNCATING = ["stop_gained", "frameshift_variant", "splice_donor_variant", "splice_acceptor_variant"];

/** For tests and benchmarks: a reference of BRCA1 from the public test data, with ClinGen's lists and constraint. */
export function buildBrca1(out: string, sources: { clinvar: boolean; gnomad: boolean }): Promise<Reference> {
  const file = (path: string): InputFile => inputFile(publicData(`annotation/${path}`));
  return buildReference({
    out,
    fasta: file("brca1/GRCh38.chr17.brca1.fa.gz"),
    genes: file("brca1/brca1.refseq.gff3.gz"),
    mane: file("releases/genes/MANE.GRCh38.v0.95.summary.txt.gz"),
    dosage: file("releases/genes/ClinGen_gene_curation_list_GRCh38.tsv.gz"),
    validity: [file("releases/genes/Clingen-Gene-Disease-Summary-2025-01-09.csv.gz")],
    constraint: file("releases/genes/gnomad.v4.1.1.constraint_metrics.brca.tsv.gz"),
    clinvar: sources.clinvar ? file("releases/clinvar/clinvar_20201107.brca1.vcf.gz") : undefined,
    gnomad: sources.gnomad ? [file("releases/gnomad/gnomad.genomes.r3.0.brca1-slice.vcf.gz")] : undefined,
  });
}

/** Judges on `reference` the variants that the ClinVar of `truth` rates. */
export async function compareWithClinvar(reference: Reference, truth: Reference): Promise<Compared[]> {
  using rated = await openAnnotator(truth);
  using annotator = await openAnnotator(reference);
  const [{ name, length }] = rated.genome.contigs;
  const entries = rated.evidence.clinvar!.within(name, 1, length)
    .filter(({ record }) => record.stars >= 2 && record.value > 0);
  const annotations = await annotator.annotate(entries.map(({ allele }) => allele));
  return annotations.map((annotation, index) => ({
    clinvar: entries[index].record.value,
    suggested: annotation.acmg!.classWithoutClinvar,
    truncating: annotation.transcripts[0]?.consequences.some((term) => TRUNCATING.includes(term)) ?? false,
    annotation,
  }));
}

/** How many of the pathogenic truncating variants, and of all benign ones, came out as class 4 or 5. */
export function calledPathogenic(
  compared: Compared[],
): Record<"truncating" | "benign", { called: number; of: number }> {
  const tally = (rows: Compared[]): { called: number; of: number } => ({
    called: rows.filter(({ suggested }) => suggested > 3).length,
    of: rows.length,
  });
  return {
    truncating: tally(compared.filter(({ clinvar, truncating }) => clinvar > 3 && truncating)),
    benign: tally(compared.filter(({ clinvar }) => clinvar < 3)),
  };
}
