/** Most severe first. */
export const IMPACTS = ["HIGH", "MODERATE", "LOW", "MODIFIER"] as const;
export type Impact = typeof IMPACTS[number];

/** The Sequence Ontology terms for small variants with Ensembl's impacts, most severe first. */
export const CONSEQUENCE_IMPACT = {
  transcript_ablation: "HIGH",
  splice_acceptor_variant: "HIGH",
  splice_donor_variant: "HIGH",
  stop_gained: "HIGH",
  frameshift_variant: "HIGH",
  stop_lost: "HIGH",
  start_lost: "HIGH",
  inframe_insertion: "MODERATE",
  inframe_deletion: "MODERATE",
  missense_variant: "MODERATE",
  protein_altering_variant: "MODERATE",
  splice_donor_5th_base_variant: "LOW",
  splice_region_variant: "LOW",
  splice_donor_region_variant: "LOW",
  splice_polypyrimidine_tract_variant: "LOW",
  incomplete_terminal_codon_variant: "LOW",
  start_retained_variant: "LOW",
  stop_retained_variant: "LOW",
  synonymous_variant: "LOW",
  coding_sequence_variant: "MODIFIER",
  mature_miRNA_variant: "MODIFIER",
  "5_prime_UTR_variant": "MODIFIER",
  "3_prime_UTR_variant": "MODIFIER",
  non_coding_transcript_exon_variant: "MODIFIER",
  intron_variant: "MODIFIER",
  NMD_transcript_variant: "MODIFIER",
  non_coding_transcript_variant: "MODIFIER",
  coding_transcript_variant: "MODIFIER",
  upstream_gene_variant: "MODIFIER",
  downstream_gene_variant: "MODIFIER",
  intergenic_variant: "MODIFIER",
} as const satisfies Record<string, Impact>;

export type Consequence = keyof typeof CONSEQUENCE_IMPACT;
export const CONSEQUENCES = Object.keys(CONSEQUENCE_IMPACT) as [Consequence, ...Consequence[]];

const SEVERITY_RANKS = new Map(CONSEQUENCES.map((term, rank) => [term, rank]));

/** 0 is the most severe. */
export function severityRank(term: Consequence): number {
  return SEVERITY_RANKS.get(term)!;
}

/** `splice_donor_variant` as `splice donor`. */
export function consequenceWords(term: string): string {
  return term.replace(/_variant$/, "").replace("_prime_", "′ ").replaceAll("_", " ");
}
