import type { Allele } from "../../contract/effects.ts";
import type { Span } from "../genes/transcript.ts";
import { areClose, deletion, insertion } from "./alleles.ts";
import type { CodingSnv } from "./coding_snvs.ts";
import { BASES } from "./dna.ts";
import type { SimulatedGene } from "./gene.ts";
import { alleleCounts, type Assertion, type KnownVariant } from "./known_variant.ts";
import type { Sequences } from "./memory_genome.ts";
import type { Random } from "./random.ts";

type Site = Pick<KnownVariant, "allele" | "kind">;

/** Variants of one person keep this far apart, so that each is called as a record of its own. */
export const VARIANT_SPACING = 10;
const TRANSITIONS: Record<string, string> = { A: "G", G: "A", C: "T", T: "C" };
const BENIGN: Assertion[] = [
  { significance: "Benign", stars: 2 },
  { significance: "Benign", stars: 3 },
  { significance: "Benign", stars: 1 },
  { significance: "Benign/Likely_benign", stars: 2 },
];

/** Polymorphisms in a gene's coding exons and the 50 bases around them. */
export function commonVariants(
  gene: SimulatedGene,
  snvs: CodingSnv[],
  genome: Sequences,
  random: Random,
): KnownVariant[] {
  const flanks = gene.transcripts[0].cds.flatMap(({ start, end }) => [
    { start: start - 46, end: start - 10 },
    { start: end + 10, end: end + 46 },
  ]);
  const candidates: Site[] = [
    ...flanks.flatMap((flank) => repeatChanges(genome, gene.contig, flank, "noncoding", random)),
    ...gene.transcripts[0].cds.flatMap((part) => repeatChanges(genome, gene.contig, part, "inframe", random)),
    ...random.sample(harmless(snvs, "synonymous"), Math.ceil(gene.exons * 0.6)),
    ...random.sample(harmless(snvs, "missense"), Math.ceil(gene.exons * 0.4)),
    ...flanks.map((flank) => noncodingChange(genome, gene.contig, flank, random)),
  ];
  const variants: KnownVariant[] = [];
  for (const { allele, kind } of candidates) {
    if (variants.some((other) => areClose(other.allele, allele, VARIANT_SPACING))) continue;
    const counts = alleleCounts(random.logBetween(0.025, 0.9), random);
    const clinvar = random.chance(kind === "noncoding" ? 0.4 : 0.9) ? random.pick(BENIGN) : undefined;
    variants.push({ allele, gene: gene.symbol, kind, counts, clinvar });
  }
  return variants;
}

/** Rare coding changes: unrated, uncertain, disputed and likely benign ones. */
export function rareVariants(gene: SimulatedGene, snvs: CodingSnv[], random: Random): KnownVariant[] {
  const missense = random.sample(harmless(snvs, "missense"), 21);
  const synonymous = random.sample(harmless(snvs, "synonymous"), 9);
  const rate = (sites: Site[], maxFrequency: number, clinvar?: Assertion): KnownVariant[] =>
    sites.map(({ allele, kind }) => {
      const counts = alleleCounts(random.logBetween(maxFrequency / 20, maxFrequency), random);
      return { allele, gene: gene.symbol, kind, counts, clinvar };
    });
  return [
    ...rate(missense.slice(0, 11), 4e-4),
    ...rate(missense.slice(11, 14), 2e-5, { significance: "Uncertain_significance", stars: 2 }),
    ...rate(missense.slice(14, 17), 6e-5, { significance: "Uncertain_significance", stars: 1 }),
    ...rate(missense.slice(17, 19), 1e-4, {
      significance: "Conflicting_classifications_of_pathogenicity",
      stars: 1,
    }),
    ...rate(missense.slice(19), 4e-3, { significance: "Likely_benign", stars: 2 }),
    ...rate(synonymous.slice(0, 6), 1e-3),
    ...rate(synonymous.slice(6), 2e-3, { significance: "Likely_benign", stars: 1 }),
  ];
}

function harmless(snvs: CodingSnv[], kind: CodingSnv["kind"]): CodingSnv[] {
  return snvs.filter((snv) => snv.kind === kind && !snv.inHotspot && !snv.atEdge);
}

/** One unit more or less in each repeat. In coding sequence only triplets vary, to keep the frame. */
function repeatChanges(
  genome: Sequences,
  contig: string,
  span: Span,
  kind: "noncoding" | "inframe",
  random: Random,
): Site[] {
  const pattern = kind === "inframe" ? /(...)\1{5,}/g : /(.{1,3}?)\1{5,}/g;
  return [...genome.bases(contig, span.start, span.end).matchAll(pattern)].map(({ index, 1: unit }) => ({
    kind,
    allele: random.chance(0.5)
      ? deletion(genome, contig, span.start + index, unit.length)
      : insertion(genome, contig, span.start + index, unit),
  }));
}

function noncodingChange(genome: Sequences, contig: string, span: Span, random: Random): Site {
  const position = random.int(span.start + 3, span.end - 3);
  const ref = genome.bases(contig, position, position);
  const change = (): Allele => {
    if (random.chance(0.04)) return deletion(genome, contig, position, random.int(1, 4));
    if (random.chance(0.03)) return insertion(genome, contig, position, random.bases(random.int(1, 4)));
    const alt = random.chance(0.6) ? TRANSITIONS[ref] : random.pick(BASES.filter((base) => base !== ref));
    return { contig, position, ref, alt };
  };
  return { kind: "noncoding", allele: change() };
}
