import type { Allele } from "../../contract/effects.ts";
import { deletion, insertion } from "./alleles.ts";
import { type CodingSnv, triggersDecay } from "./coding_snvs.ts";
import type { DemoGene } from "./demo_genes.ts";
import { onStrand } from "./dna.ts";
import { alleleCounts, type Assertion, type KnownVariant, type VariantKind } from "./known_variant.ts";
import type { Sequences } from "./memory_genome.ts";
import type { Random } from "./random.ts";

const ESTABLISHED: Assertion = { significance: "Pathogenic", stars: 3 };
const PATHOGENIC: Assertion[] = [
  { significance: "Pathogenic", stars: 2 },
  { significance: "Pathogenic", stars: 1 },
  { significance: "Pathogenic", stars: 0 },
  { significance: "Pathogenic/Likely_pathogenic", stars: 2 },
  { significance: "Likely_pathogenic", stars: 2 },
  { significance: "Likely_pathogenic", stars: 1 },
];

/**
 * A gene's pathogenic variants: a missense hotspot and, where loss of function causes the disease, truncating
 * ones. The first of each kind is rated by an expert panel.
 */
export function pathogenicVariants(
  gene: DemoGene,
  snvs: CodingSnv[],
  genome: Sequences,
  random: Random,
): KnownVariant[] {
  const choose = (count: number, test: (snv: CodingSnv) => boolean): Allele[] =>
    random.sample(snvs.filter((snv) => !snv.atEdge && test(snv)), count).map((snv) => snv.allele);
  const rate = (kind: VariantKind, alleles: Allele[]): KnownVariant[] =>
    alleles.map((allele, index) => ({
      allele,
      gene: gene.symbol,
      kind,
      clinvar: index === 0 ? ESTABLISHED : random.pick(PATHOGENIC),
      // Healthy carriers put recessive alleles into population data.
      counts: gene.inheritance === "AR" ? alleleCounts(random.logBetween(2e-6, 4e-5), random) : undefined,
    }));

  const missense = rate(
    "missense",
    choose(gene.missenseOnly ? 14 : 8, (snv) => snv.kind === "missense" && snv.inHotspot),
  );
  if (gene.missenseOnly) return missense;
  // A gene with a repeat in exon 2 takes its frameshifts elsewhere, where they are called beyond doubt.
  const sites = choose(12, (snv) => snv.exon === (gene.repeat ? 0 : 1));
  const frameshifts = sites.map(({ contig, position, ref }, index) =>
    index % 3 === 2
      ? insertion(genome, contig, position, ref)
      : deletion(genome, contig, position, random.pick([1, 2, 4, 5]))
  );
  const withinExon = ({ position, ref }: Allele): boolean =>
    gene.transcripts[0].cds.some(({ start, end }) =>
      position > start + 5 && position + ref.length < end - 12
    );
  return [
    ...missense,
    ...rate("nonsense", choose(4, (snv) => snv.kind === "nonsense" && triggersDecay(snv, gene))),
    ...rate("frameshift", frameshifts.filter(withinExon).slice(0, 5)),
    ...rate("splice_donor", [1, gene.exons - 2].map((exon) => spliceChange(gene, exon, "donor"))),
    ...rate("splice_acceptor", [spliceChange(gene, 1, "acceptor")]),
  ];
}

/** G>A at +1 after the exon, or at -1 before it. */
function spliceChange(gene: DemoGene, exon: number, site: "donor" | "acceptor"): Allele {
  const { start, end } = gene.transcripts[0].exons[exon];
  const position = (site === "donor") === (gene.strand === 1) ? end + 1 : start - 1;
  return { contig: gene.contig, position, ref: onStrand("G", gene.strand), alt: onStrand("A", gene.strand) };
}
