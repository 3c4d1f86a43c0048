import type { Allele } from "../../../contract/effects.ts";
import { alleleOrder, areClose, deletion } from "../alleles.ts";
import { codingSnvs } from "../coding_snvs.ts";
import { gnomadText } from "../files/gnomad_text.ts";
import { bedText, codingTargets, fastaText, gff3Text, type NamedRegion } from "../files/genome_files.ts";
import { alleleCounts, type NumberedVariant } from "../known_variant.ts";
import type { Sequences } from "../memory_genome.ts";
import { Random } from "../random.ts";
import { simulateGenome } from "../simulate_genome.ts";

/** How many of each are planted. Only the first four are somatic, change the protein and lie in covered exons. */
export const BURDEN_PLAN = {
  missense: 21,
  nonsense: 4,
  frameshift: 3,
  rareInGnomad: 2,
  synonymous: 9,
  intronic: 6,
  uncovered: 5,
  subclonal: 7,
  common: 30,
  homozygous: 2,
};

export interface PlantedBurden {
  genome: Sequences;
  /** The text of a reference's source files, and of the panel's BED file. */
  files: Record<"fasta" | "genes" | "gnomad" | "targets", string>;
  /** The coding exons of all genes but the last, which is on the panel and gets no reads. */
  covered: NamedRegion[];
  /** In genome order. */
  planted: { allele: Allele; role: keyof typeof BURDEN_PLAN; vaf: number }[];
}

const GENES = 22;
const VAFS: Record<string, number> = { subclonal: 0.02, common: 0.5, homozygous: 1 };
const FREQUENCIES: Record<string, number> = { common: 0.01, rareInGnomad: 2e-6 };

/** A panel just large enough for TMB, and a tumour with variants of every kind that the count keeps or removes. */
export function plantBurden(seed: number | string): PlantedBurden {
  const random = new Random(seed);
  const contig = "chr1";
  const { genome, genes } = simulateGenome({
    contigs: [{ name: contig, length: GENES * 230_000 }],
    plans: Array.from({ length: GENES }, (_, at) => ({
      symbol: `LONG${at + 1}`,
      contig,
      strand: at % 2 ? -1 as const : 1 as const,
      exons: 100,
    })),
    random,
  });
  const [forward, reverse, last] = [genes[0], genes[1], genes.at(-1)!].map((gene) =>
    codingSnvs(gene, genome).filter(({ atEdge }) => !atEdge)
  );
  const sites = Map.groupBy([...forward, ...reverse], ({ kind }) => kind);
  const draw = (role: keyof typeof BURDEN_PLAN): Allele => {
    if (role === "uncovered") return random.pick(last).allele;
    if (role === "intronic") {
      const position = random.pick(genes[0].transcripts[0].cds.slice(0, -1)).end + 30;
      const ref = genome.bases(contig, position, position);
      return { contig, position, ref, alt: ref === "A" ? "C" : "A" };
    }
    const { allele } = random.pick(
      sites.get(role === "nonsense" || role === "synonymous" ? role : "missense")!,
    );
    return role === "frameshift" ? deletion(genome, contig, allele.position, 1) : allele;
  };
  const planted: PlantedBurden["planted"] = [];
  for (const role of Object.keys(BURDEN_PLAN) as (keyof typeof BURDEN_PLAN)[]) {
    for (let left = BURDEN_PLAN[role]; left > 0;) {
      const allele = draw(role);
      if (planted.some((other) => areClose(other.allele, allele, 30))) continue;
      planted.push({ allele, role, vaf: VAFS[role] ?? 0.3 });
      left--;
    }
  }
  const order = alleleOrder(genome);
  planted.sort((a, b) => order(a.allele, b.allele));
  const known = planted.filter(({ role }) => role in FREQUENCIES).map((
    { allele, role },
    at,
  ): NumberedVariant => ({
    allele,
    gene: "",
    kind: "missense",
    counts: alleleCounts(FREQUENCIES[role], random),
    rs: 4_200_000_001 + at,
    clinvarId: 0,
  }));
  return {
    genome,
    files: {
      fasta: fastaText(genome),
      genes: gff3Text(genes, genome),
      gnomad: gnomadText(known, genome),
      targets: bedText(codingTargets(genes, genome)),
    },
    covered: codingTargets(genes.slice(0, -1), genome),
    planted,
  };
}
