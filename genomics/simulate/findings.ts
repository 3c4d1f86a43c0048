import { alleleKey, areClose } from "./alleles.ts";
import { type CodingSnv, codingSnvs, triggersDecay } from "./coding_snvs.ts";
import type { DemoGene } from "./demo_genes.ts";
import type { DemoPanel } from "./demo_reference.ts";
import { aminoAcid } from "./dna.ts";
import type { CarriedVariant, Genotype } from "./haplotype.ts";
import { isPathogenic, type KnownVariant, type Significance, type VariantKind } from "./known_variant.ts";
import { VARIANT_SPACING } from "./population_variants.ts";
import type { Random } from "./random.ts";

export interface Finding extends CarriedVariant {
  gene: string;
  kind: VariantKind;
  zygosity: "het" | "hom";
}

/** Chooses variants to plant in one gene of one person. */
export class Findings {
  readonly planted: Finding[] = [];
  readonly #panel: DemoPanel;
  readonly #gene: DemoGene;
  readonly #known: KnownVariant[];
  readonly #random: Random;

  constructor(panel: DemoPanel, symbol: string, random: Random) {
    const gene = panel.genes.find((each) => each.symbol === symbol);
    if (!gene) throw new RangeError(`${symbol} is not a demo gene.`);
    this.#panel = panel;
    this.#gene = gene;
    this.#known = panel.variants.filter((variant) => variant.gene === symbol);
    this.#random = random;
  }

  /** The best-reviewed pathogenic variant of this kind. Of frameshifts, a deletion. */
  pathogenic(kind: VariantKind, genotype: Genotype): void {
    const candidates = this.#known.filter((variant) =>
      variant.kind === kind && isPathogenic(variant) && variant.allele.alt.length === 1
    );
    this.#plant(
      candidates.reduce((best, each) => each.clinvar!.stars > best.clinvar!.stars ? each : best),
      genotype,
    );
  }

  rated(significance: Significance, genotype: Genotype): void {
    const candidates = this.#known.filter((variant) => variant.clinvar?.significance === significance);
    this.#plant(this.#random.pick(candidates.filter((variant) => this.#isClear(variant))), genotype);
  }

  /** An early stop that no database holds. */
  novelNonsense(genotype: Genotype): void {
    const stops = this.#novelSnvs().filter((snv) =>
      snv.kind === "nonsense" && triggersDecay(snv, this.#gene)
    );
    this.#plant(this.#random.pick(stops), genotype);
  }

  /** Two missense changes in one codon of one copy, which together give an amino acid that neither does alone. */
  codonPair(genotype: Genotype): void {
    const missense = this.#novelSnvs().filter((snv) => snv.kind === "missense" && !snv.inHotspot);
    const pairs = [...Map.groupBy(missense, (snv) => snv.residue).values()].flatMap((snvs) =>
      snvs.filter((snv) => snv.inCodon === 0).flatMap((first) =>
        snvs.filter((snv) => snv.inCodon === 1 && differsJointly(first, snv)).map((second) => [first, second])
      )
    );
    for (const snv of this.#random.pick(pairs)) this.#plant(snv, genotype);
  }

  #novelSnvs(): CodingSnv[] {
    const known = new Set(this.#known.map(({ allele }) => alleleKey(allele)));
    return codingSnvs(this.#gene, this.#panel.genome)
      .filter((snv) => !snv.atEdge && !known.has(alleleKey(snv.allele)) && this.#isClear(snv));
  }

  #isClear({ allele }: Pick<KnownVariant, "allele">): boolean {
    return !this.planted.some((other) => areClose(other.allele, allele, VARIANT_SPACING));
  }

  #plant({ allele, kind }: Pick<KnownVariant, "allele" | "kind">, genotype: Genotype): void {
    const zygosity = genotype.includes("0") ? "het" : "hom";
    this.planted.push({ allele, gene: this.#gene.symbol, kind, genotype, zygosity });
  }
}

function differsJointly(first: CodingSnv, second: CodingSnv): boolean {
  const joint = aminoAcid(first.altCodon[0] + second.altCodon.slice(1));
  return !["*", ...[first.refCodon, first.altCodon, second.altCodon].map(aminoAcid)].includes(joint);
}
