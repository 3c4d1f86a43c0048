import type { Allele } from "../../../contract/effects.ts";
import { areClose, deletion, insertion } from "../alleles.ts";
import type { Sequences } from "../memory_genome.ts";
import type { Random } from "../random.ts";
import type { Amplicon } from "./amplicon_panel.ts";
import type { TumourVariant } from "./molecules.ts";

export const VARIANT_KINDS = ["SNV", "MNV", "insertion", "deletion", "delins", "duplication"] as const;
export type VariantKind = typeof VARIANT_KINDS[number];
export type PlantedVariant = TumourVariant & { kind: VariantKind };

const SPACING = 15;
const TRIES = 1000;

/** Puts each wanted variant at a random place in some insert, as near to its ends as chance has it. */
export function plantVariants(
  genome: Sequences,
  amplicons: Amplicon[],
  wanted: { kind: VariantKind; vaf: number }[],
  random: Random,
): PlantedVariant[] {
  const planted: PlantedVariant[] = [];
  for (const { kind, vaf } of wanted) {
    for (let tries = 0;; tries++) {
      if (tries === TRIES) throw new RangeError(`No room for ${wanted.length} variants in these amplicons.`);
      const { contig, start, end } = random.pick(amplicons);
      const allele = drawAllele(genome, contig, random.int(start + 1, end), kind, random);
      if (allele.position <= start || allele.position + allele.ref.length - 1 > end) continue;
      if (planted.some((other) => areClose(other.allele, allele, SPACING))) continue;
      planted.push({ allele, kind, vaf });
      break;
    }
  }
  return planted;
}

/** A normalised allele that begins at `start`, or to its left in a repeat. A delins replaces 15 bases. */
function drawAllele(
  genome: Sequences,
  contig: string,
  start: number,
  kind: VariantKind,
  random: Random,
): Allele {
  const bases = (length: number): string => genome.bases(contig, start, start + length - 1);
  if (kind === "deletion") return deletion(genome, contig, start, random.pick([1, 1, 2, 3, 6, 9, 15, 24]));
  if (kind === "insertion") {
    return insertion(genome, contig, start, random.bases(random.pick([1, 1, 2, 3, 4, 9, 12])));
  }
  if (kind === "duplication") return insertion(genome, contig, start, bases(3 * random.int(6, 15)));
  const ref = bases({ SNV: 1, MNV: 2, delins: 15 }[kind]);
  while (true) {
    const alt = random.bases(kind === "delins" ? random.pick([1, 2, 3, 4, 6, 9, 15]) : ref.length);
    if (alt[0] !== ref[0] && alt.at(-1) !== ref.at(-1)) return { contig, position: start, ref, alt };
  }
}
