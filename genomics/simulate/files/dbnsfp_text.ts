import { contigKey } from "../../../contract/contigs.ts";
import { alleleKey, alleleOrder } from "../alleles.ts";
import { type CodingSnv, codingSnvs } from "../coding_snvs.ts";
import { aminoAcid } from "../dna.ts";
import type { SimulatedGene } from "../gene.ts";
import { isBenign, isCommon, isPathogenic, type KnownVariant } from "../known_variant.ts";
import type { Sequences } from "../memory_genome.ts";
import type { Random } from "../random.ts";
import { lines } from "./text.ts";

interface Predictor {
  /** The columns of its score, its rank score and, if it makes one, its prediction. */
  columns: string[];
  /** Its score for a harmless change and for a damaging one. */
  range: [number, number];
  predict?: (score: number) => string;
  /** Conservation belongs to the position, and is also given for a stop. */
  conservation?: boolean;
}

function columns(name: string, rank = "rankscore"): string[] {
  return [`${name}_score`, `${name}_${rank}`, `${name}_pred`];
}

const PREDICTORS: Predictor[] = [
  { columns: columns("SIFT", "converted_rankscore"), range: [0.12, 0], predict: (s) => s < 0.05 ? "D" : "T" },
  {
    columns: columns("Polyphen2_HVAR"),
    range: [0, 1],
    predict: (s) => s > 0.908 ? "D" : s > 0.446 ? "P" : "B",
  },
  {
    columns: columns("MutationAssessor"),
    range: [-0.5, 4.2],
    predict: (s) => s > 3.5 ? "H" : s > 1.935 ? "M" : s > 0.8 ? "L" : "N",
  },
  {
    columns: columns("PROVEAN", "converted_rankscore"),
    range: [1, -6],
    predict: (s) => s <= -2.5 ? "D" : "N",
  },
  { columns: columns("MetaSVM"), range: [-1.1, 1.1], predict: (s) => s > 0 ? "D" : "T" },
  { columns: columns("MetaLR"), range: [0, 1], predict: (s) => s > 0.5 ? "D" : "T" },
  { columns: ["REVEL_score", "REVEL_rankscore"], range: [0, 1] },
  { columns: columns("PrimateAI"), range: [0.25, 0.95], predict: (s) => s > 0.803 ? "D" : "T" },
  { columns: columns("BayesDel_addAF"), range: [-0.6, 0.6], predict: (s) => s > 0.0693 ? "D" : "T" },
  { columns: ["GERP++_RS", "GERP++_RS_rankscore"], range: [-3, 6.1], conservation: true },
  {
    columns: ["phyloP100way_vertebrate", "phyloP100way_vertebrate_rankscore"],
    range: [-1.5, 9.5],
    conservation: true,
  },
  {
    columns: ["phastCons100way_vertebrate", "phastCons100way_vertebrate_rankscore"],
    range: [0, 1],
    conservation: true,
  },
];

const HEADER = [
  ["#chr", "pos(1-based)", "ref", "alt", "aaref", "aaalt", "aapos", "genename"],
  ["Ensembl_geneid", "Ensembl_transcriptid", "Ensembl_proteinid", "VEP_canonical"],
  ...PREDICTORS.map((predictor) => predictor.columns),
].flat().join("\t");

const STEPS = 1000;

/** Like dbNSFP 4: every missense and nonsense change, with scores that agree with the known classes. */
export function dbnsfpText(
  variants: KnownVariant[],
  genes: SimulatedGene[],
  genome: Sequences,
  random: Random,
): string {
  const known = new Map(variants.map((variant) => [alleleKey(variant.allele), variant]));
  const cellsByStep = PREDICTORS.map(cellsForEachStep);
  const rows = genes.flatMap((gene) => {
    const { id, proteinId } = gene.transcripts[0];
    const changes = codingSnvs(gene, genome).filter((snv) => snv.kind !== "synonymous");
    return [...Map.groupBy(changes, (snv) => snv.allele.position).values()].flatMap((snvs) => {
      const harms = snvs.map((snv) => harmOf(snv, known.get(alleleKey(snv.allele)), random));
      const conservation = harms.reduce((sum, harm) => sum + harm) / harms.length;
      return snvs.map(({ allele, kind, refCodon, altCodon, residue }, i) => {
        const scores = PREDICTORS.map((predictor, p) => {
          if (predictor.conservation) return cellsByStep[p][step(conservation)];
          if (kind === "nonsense") return predictor.columns.map(() => ".").join("\t");
          // Predictors disagree most in the middle of the scale.
          return cellsByStep[p][step(harms[i] + random.between(-0.6, 0.6) * harms[i] * (1 - harms[i]))];
        });
        const text = [
          `${contigKey(allele.contig)}\t${allele.position}\t${allele.ref}\t${allele.alt}`,
          `${aminoAcid(refCodon)}\t${aminoAcid(altCodon).replace("*", "X")}\t${residue}`,
          `${gene.symbol}\t${gene.id}\t${id}\t${proteinId}\tYES`,
          ...scores,
        ].join("\t");
        return { allele, text };
      });
    });
  });
  const order = alleleOrder(genome);
  return lines([HEADER, ...rows.sort((a, b) => order(a.allele, b.allele)).map((row) => row.text)]);
}

/** From 0, harmless, to 1. */
function harmOf(snv: CodingSnv, known: KnownVariant | undefined, random: Random): number {
  if (known && isPathogenic(known)) return random.between(0.87, 0.99);
  if (known && (isBenign(known) || isCommon(known))) return random.between(0.02, 0.17);
  if (known?.clinvar) return random.between(0.42, 0.5);
  return snv.inHotspot ? random.between(0.65, 0.95) : random.between(0.05, 0.65);
}

function step(harm: number): number {
  return Math.round(harm * STEPS);
}

function cellsForEachStep({ range: [harmless, damaging], predict }: Predictor): string[] {
  return Array.from({ length: STEPS + 1 }, (_, i) => {
    const score = (harmless + (damaging - harmless) * i / STEPS).toFixed(3);
    return [score, (i / STEPS).toFixed(3), ...predict ? [predict(Number(score))] : []].join("\t");
  });
}
