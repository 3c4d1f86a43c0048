import { contigKey } from "../../../contract/contigs.ts";
import { conditionOf } from "../demo_conditions.ts";
import type { SimulatedGene } from "../gene.ts";
import { isBenign, type NumberedVariant, type VariantKind } from "../known_variant.ts";
import type { Sequences } from "../memory_genome.ts";
import { type InfoField, type SiteRecord, sitesVcf } from "./sites_vcf.ts";

const FIELDS: InfoField[] = [
  ["ALLELEID", "1", "Integer", "Allele id"],
  ["CLNDISDB", ".", "String", "Identifiers of the conditions"],
  ["CLNDN", ".", "String", "Names of the conditions"],
  ["CLNREVSTAT", ".", "String", "Review status"],
  ["CLNSIG", ".", "String", "Germline classification"],
  ["CLNSIGCONF", ".", "String", "Submissions behind a conflict"],
  ["CLNVC", "1", "String", "Variant type"],
  ["GENEINFO", "1", "String", "Gene symbol and id"],
  ["MC", ".", "String", "Molecular consequence"],
  ["ORIGIN", ".", "String", "Allele origin"],
  ["RS", ".", "String", "rs number"],
];

const REVIEW_BY_STARS = [
  "no_assertion_criteria_provided",
  "criteria_provided,_single_submitter",
  "criteria_provided,_multiple_submitters,_no_conflicts",
  "reviewed_by_expert_panel",
];

const CONFLICTS = [
  "Uncertain_significance(3)|Likely_benign(1)",
  "Likely_pathogenic(1)|Uncertain_significance(2)",
  "Uncertain_significance(1)|Benign(1)|Likely_benign(2)",
];

const CONSEQUENCES: Record<VariantKind, string | undefined> = {
  noncoding: undefined,
  synonymous: "SO:0001819|synonymous_variant",
  missense: "SO:0001583|missense_variant",
  inframe: "SO:0001820|inframe_indel",
  nonsense: "SO:0001587|nonsense",
  frameshift: "SO:0001589|frameshift_variant",
  splice_donor: "SO:0001575|splice_donor_variant",
  splice_acceptor: "SO:0001574|splice_acceptor_variant",
};

/** Like ClinVar's VCF, which names contigs without `chr`. */
export function clinvarText(variants: NumberedVariant[], genes: SimulatedGene[], genome: Sequences): string {
  const geneNumbers = new Map(genes.map(({ symbol, number }) => [symbol, number]));
  const records = variants.flatMap((variant): SiteRecord[] => {
    const { allele, gene, clinvar, clinvarId } = variant;
    if (!clinvar) return [];
    const condition = isBenign(variant) ? undefined : conditionOf(gene);
    const conflicting = clinvar.significance === "Conflicting_classifications_of_pathogenicity";
    const growth = allele.alt.length - allele.ref.length;
    const info = {
      ALLELEID: clinvarId + 50_000_000,
      CLNDISDB: condition?.omim ?? ".",
      CLNDN: condition?.name.replaceAll(" ", "_") ?? "not_specified",
      CLNREVSTAT: conflicting
        ? "criteria_provided,_conflicting_classifications"
        : REVIEW_BY_STARS[clinvar.stars],
      CLNSIG: clinvar.significance,
      CLNSIGCONF: conflicting ? CONFLICTS[clinvarId % CONFLICTS.length] : undefined,
      CLNVC: growth === 0 ? "single_nucleotide_variant" : growth > 0 ? "Insertion" : "Deletion",
      GENEINFO: `${gene}:${geneNumbers.get(gene)}`,
      MC: CONSEQUENCES[variant.kind],
      ORIGIN: 1,
      RS: variant.rs,
    };
    return [{ allele: { ...allele, contig: contigKey(allele.contig) }, id: clinvarId, info }];
  });
  const contigs = genome.contigs.map(({ name, length }) => ({ name: contigKey(name), length }));
  return sitesVcf({ meta: ["##source=ClinVar"], contigs, fields: FIELDS, records });
}
