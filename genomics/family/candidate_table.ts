import {
  GENOTYPE_CALLS,
  INHERITANCE_MODES,
  isCarrier,
  isSure,
  type MemberGenotype,
} from "../../contract/family_genotypes.ts";
import type { Candidate, GeneAllele } from "./candidates.ts";

export interface Hit extends GeneAllele {
  /** The worst in each of `genes`. */
  consequences: string[];
  maxAf?: number;
  clinvar?: string;
  /** Coding, near a splice site, or pathogenic in ClinVar. A pair needs one such hit. */
  harmful: boolean;
}

/** A column for each member follows. */
export const CANDIDATE_COLUMNS =
  "proband mode fit chrom pos ref alt gene consequence gnomad_af clinvar partner".split(" ");

/** A compound pair has a row for each of its alleles. */
export function candidateRows(proband: string, { mode, fit, hit, pair }: Candidate<Hit>): string[] {
  const row = ({ allele, genes, consequences, maxAf, clinvar, genotypes }: Hit, partner?: Hit): string =>
    [
      proband,
      INHERITANCE_MODES[mode],
      fit,
      allele.contig,
      allele.position,
      allele.ref,
      allele.alt,
      pair?.gene ?? genes.join(","),
      pair ? consequences[genes.indexOf(pair.gene)] : consequences.join(","),
      maxAf,
      clinvar,
      partner && spell(partner),
      ...genotypes.map(genotypeCell),
    ].join("\t");
  return pair ? [row(hit, pair.partner), row(pair.partner, hit)] : [row(hit)];
}

function spell({ allele: { contig, position, ref, alt } }: Hit): string {
  return `${contig}:${position} ${ref}>${alt}`;
}

/** As `het 14/31`, with `?` after a doubtful one. */
function genotypeCell(genotype: MemberGenotype): string {
  const { call, altDepth, depth } = genotype;
  if (call !== "ref" && !isCarrier(genotype)) return GENOTYPE_CALLS[call].toLowerCase();
  const reads = altDepth === undefined || depth === undefined ? "" : ` ${altDepth}/${depth}`;
  return `${call}${isSure(genotype) ? "" : "?"}${reads}`;
}
