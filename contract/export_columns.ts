import type { VariantRow } from "./api/variant_row.ts";
import { wireName } from "./wire_names.ts";

export const EXPORT_FORMATS = ["xlsx", "csv", "tsv", "vcf", "jsonl"] as const;
export type ExportFormat = typeof EXPORT_FORMATS[number];

/** Each column's label and width in characters, in the order of an export. */
const COLUMNS = {
  sampleName: ["Sample", 14],
  selectionState: ["Selection", 12],
  classA: ["Class A", 10],
  classB: ["Class B", 10],
  tier: ["Tier", 8],
  acmgClass: ["ACMG class", 13],
  genebeClass: ["GeneBe class", 14],
  clinvarSignificance: ["ClinVar", 26],
  gene: ["Gene", 12],
  transcript: ["Transcript", 20],
  refseq: ["RefSeq", 16],
  hgvsc: ["HGVSc", 22],
  hgvsp: ["HGVSp", 22],
  consequence: ["Consequence", 26],
  impact: ["Impact", 11],
  contig: ["Chromosome", 14],
  position: ["Position", 12],
  ref: ["Ref", 8],
  alt: ["Alt", 8],
  variantType: ["Type", 10],
  genotype: ["GT", 7],
  zygosity: ["Zygosity", 11],
  vaf: ["VAF", 8],
  depth: ["Total DP", 11],
  refDepth: ["Ref DP", 9],
  altDepth: ["Alt DP", 9],
  quality: ["Var Qual", 11],
  genotypeQuality: ["GQ", 7],
  abq: ["ABQ", 7],
  familyMarks: ["Fits inheritance", 26],
  family: ["Family genotypes", 44],
  filterCodes: ["Filter", 14],
  maxAf: ["gnomAD max AF", 17],
  gnomadDoubtful: ["gnomAD unreliable", 19],
  dbsnp: ["dbSNP", 14],
  cosmic: ["COSMIC", 15],
  inheritance: ["Inheritance", 13],
  clinvarStars: ["ClinVar stars", 14],
  clinvarConditions: ["ClinVar conditions", 32],
  clinvarAlleleId: ["ClinVar allele ID", 17],
  predictor: ["Damaging predictions", 21],
  projectFrequency: ["Freq / Proj", 13],
  projectCarriers: ["Carriers / Proj", 16],
  somaticFrequency: ["Freq / Som", 13],
  somaticCarriers: ["Carriers / Som", 16],
  germlineFrequency: ["Freq / Germ", 14],
  germlineCarriers: ["Carriers / Germ", 17],
  exon: ["Exon", 8],
  intron: ["Intron", 8],
  cdnaPosition: ["cDNA position", 15],
  cdsPosition: ["CDS position", 14],
  proteinPosition: ["Protein position", 17],
  aminoAcids: ["Amino acids", 13],
  codons: ["Codons", 11],
  distance: ["Distance", 10],
  geneConsequences: ["All genes", 32],
  cytoband: ["Cytoband", 11],
  flags: ["Flags", 28],
  classAUser: ["Class A by", 18],
  classANote: ["Class A note", 24],
  classBUser: ["Class B by", 18],
  classBNote: ["Class B note", 24],
  tierUser: ["Tier by", 18],
  tierNote: ["Tier note", 24],
  comment: ["Comment", 40],
  variantId: ["DB ID", 10],
} as const satisfies Partial<Record<keyof VariantRow | "flags" | "familyMarks", [string, number]>>;

export interface ExportColumn {
  field: keyof typeof COLUMNS;
  /** The field's name on the wire, by which a user's choice is sent and stored. */
  key: string;
  label: string;
  width: number;
}

export const EXPORT_COLUMNS: ExportColumn[] = Object.entries(COLUMNS).map(([field, [label, width]]) => ({
  field: field as ExportColumn["field"],
  key: wireName(field),
  label,
  width,
}));
