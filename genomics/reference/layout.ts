import type { ReferenceKind } from "../../contract/reference.ts";

/** In a reference's folder: a text file that names the version in use, and the folder of versions. */
export const CURRENT_FILE = "current";
export const VERSIONS_DIR = "versions";

/** In a version's folder. */
export const MANIFEST_FILE = "manifest.json";
export const ALIGNER_DIR = "bwa";

/** The files that each source owns in a version's folder. */
export const SOURCE_FILES = {
  fasta: ["genome.fa", "genome.fa.fai", "genome.dict"],
  genes: ["genes.model", "genes.original"],
  mane: ["mane.original"],
  clinvar: ["clinvar.sites"],
  gnomad: ["gnomad.sites"],
  dbsnp: ["dbsnp.sites"],
  dbnsfp: ["dbnsfp.sites"],
  cosmic: ["cosmic.sites"],
  hpo: ["hpo.json"],
  hpoGenes: ["hpo_gene_diseases.json", "hpo_term_genes.json"],
  hpoAnnotations: ["hpo_diseases.json"],
  icd11: ["icd11.json"],
  constraint: ["constraint.json"],
  dosage: ["dosage.json"],
  validity: ["validity.json"],
  cytobands: ["cytobands.json"],
  taxonomy: ["taxonomy.fa"],
} as const satisfies Record<ReferenceKind, readonly string[]>;

/** The path of a source's main file in a version's folder. */
export function sourcePath(dir: string, kind: ReferenceKind): string {
  return `${dir}/${SOURCE_FILES[kind][0]}`;
}
