/** The files of a finished 16S analysis, beside its metrics and log. */
export const SEQUENCES = "sequences.fasta";
export const SEQUENCE_TABLE = "sequences.csv";
export const TAXON_TABLE = "taxa.csv";
export const READ_COUNTS = "read_counts.csv";
export const RESULTS = [SEQUENCES, SEQUENCE_TABLE, TAXON_TABLE, READ_COUNTS];

/** In the scratch folder only. */
export const TAXONOMY_INDEX = "taxonomy.udb";
export const AMPLICONS = "amplicons.fa";
