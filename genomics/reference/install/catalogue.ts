import type { SourceKind } from "../../../contract/reference.ts";

export type LargeSource = "gnomad" | "dbsnp";

export interface PublicFile {
  kind: SourceKind;
  /** On disk, and on a mirror. */
  name: string;
  url: string;
  /** The publisher keeps a checksum at the same address with `.md5` added. */
  hasMd5: boolean;
}

const NCBI = "https://ftp.ncbi.nlm.nih.gov";
const HPO = "https://github.com/obophenotype/human-phenotype-ontology/releases/download/v2025-05-06";
const GNOMAD_EXOMES = "https://gnomad-public-us-east-1.s3.amazonaws.com/release/4.1/vcf/exomes";
const CHROMOSOMES = [...Array.from({ length: 22 }, (_, index) => index + 1), "X", "Y"];

const STANDARD = [
  file(
    "fasta",
    `${NCBI}/genomes/all/GCA/000/001/405/GCA_000001405.15_GRCh38/seqs_for_alignment_pipelines.ucsc_ids/` +
      "GCA_000001405.15_GRCh38_no_alt_analysis_set.fna.gz",
  ),
  file("genes", "https://ftp.ensembl.org/pub/release-115/gff3/homo_sapiens/Homo_sapiens.GRCh38.115.gff3.gz"),
  file("mane", `${NCBI}/refseq/MANE/MANE_human/release_1.5/MANE.GRCh38.v1.5.summary.txt.gz`),
  file("clinvar", `${NCBI}/pub/clinvar/vcf_GRCh38/clinvar.vcf.gz`, { hasMd5: true }),
  file("hpo", `${HPO}/hp.obo`),
  file("hpoGenes", `${HPO}/genes_to_phenotype.txt`),
  file("hpoAnnotations", `${HPO}/phenotype.hpoa`),
  file("icd11", "https://icdcdn.who.int/static/releasefiles/2026-01/SimpleTabulation-ICD-11-MMS-en.zip"),
  file(
    "constraint",
    "https://storage.googleapis.com/gcp-public-data--gnomad/release/4.1/constraint/gnomad.v4.1.constraint_metrics.tsv",
  ),
  file("dosage", "https://ftp.clinicalgenome.org/ClinGen_gene_curation_list_GRCh38.tsv"),
  file("validity", "https://search.clinicalgenome.org/kb/gene-validity/download", {
    name: "Clingen-Gene-Disease-Summary.csv",
  }),
  file("cytobands", "https://hgdownload.soe.ucsc.edu/goldenPath/hg38/database/cytoBand.txt.gz"),
];

const LARGE: Record<LargeSource, PublicFile[]> = {
  gnomad: CHROMOSOMES.map((name) =>
    file("gnomad", `${GNOMAD_EXOMES}/gnomad.exomes.v4.1.sites.chr${name}.vcf.bgz`)
  ),
  dbsnp: [file("dbsnp", "https://ftp.ncbi.nih.gov/snp/archive/b157/VCF/GCF_000001405.40.gz")],
};

/** The public files of GRCh38, with those of the large sources that are asked for. */
export function grch38Files(large: LargeSource[]): PublicFile[] {
  return [...STANDARD, ...large.flatMap((source) => LARGE[source])];
}

function file(kind: SourceKind, url: string, rest?: Partial<PublicFile>): PublicFile {
  return { kind, url, name: url.slice(url.lastIndexOf("/") + 1), hasMd5: false, ...rest };
}
