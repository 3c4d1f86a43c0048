// The variable places of the benchmarks' made-up genome, and the allele at each.
import type { Allele } from "../contract/effects.ts";
import type { SimulatedGene } from "../genomics/simulate/gene.ts";
import type { Sequences } from "../genomics/simulate/memory_genome.ts";
import type { Random } from "../genomics/simulate/random.ts";

/** A site is one number: its position times `SITE_STEP`, plus these flags. */
export const SITE = { rare: 1, captured: 2, coding: 4 } as const;
export const SITE_STEP = 8;

/** Sites lie at least this far apart, which leaves the places between them to variants that no source knows. */
export const SITE_GAP = 3;
export const EXOME_CALLS = 100_000;

const CAPTURE_PADDING = 100;
const CAPTURED_SITES = 2.6 * EXOME_CALLS;
/** Exomes draw their common variants from this share of the captured sites, so two of them share about 60%. */
const COMMON_IN_CAPTURE = 0.6;
const RARE_ELSEWHERE = 0.04;
const EDGE = 1000;

/** One contig's sites in order: `elsewhere` of them outside the capture, and its share of those inside. */
export function drawSites(
  { length }: { length: number },
  genes: SimulatedGene[],
  { elsewhere, contigs }: { elsewhere: number; contigs: number },
  random: Random,
): Int32Array {
  const kinds = new Uint8Array(length);
  for (const { transcripts: [{ cds }] } of genes) {
    for (const { start, end } of cds) {
      kinds.fill(SITE.captured, start - CAPTURE_PADDING, end + CAPTURE_PADDING);
      kinds.fill(SITE.captured | SITE.coding, start, end + 1);
    }
  }
  const captured = kinds.reduce((sum, kind) => kind ? sum + 1 : sum, 0);
  const inside = SITE_GAP * CAPTURED_SITES / contigs / captured;
  const outside = SITE_GAP * elsewhere / (length - captured);
  const sites: number[] = [];
  for (let position = EDGE; position < length - EDGE; position += SITE_GAP) {
    const kind = kinds[position];
    if (!random.chance(kind ? inside : outside)) continue;
    const rare = random.chance(kind ? 1 - COMMON_IN_CAPTURE : RARE_ELSEWHERE);
    sites.push(position * SITE_STEP + kind + (rare ? SITE.rare : 0));
  }
  return Int32Array.from(sites);
}

/** Always the same for a place, and left-aligned: 87% SNVs, 12% indels and a few MNVs; indels are rarer in exons. */
export function alleleAt(genome: Sequences, contig: string, position: number, coding: boolean): Allele {
  let hash = Math.imul(position ^ position >>> 15, 0x85ebca6b);
  hash = Math.imul(hash ^ hash >>> 13, 0xc2b2ae35) >>> 4;
  const [kind, size] = [hash % 200, 1 + (hash >>> 8) % 3 * ((hash >>> 12) % 4)];
  const bases = genome.bases(contig, position, position + size);
  const other = (base: string): string => "ACGT".replace(base, "")[(hash >>> 16) % 3];
  const [first] = bases;
  const indels = coding ? 3 : 14;
  if (kind < indels && first !== bases[size]) return { contig, position, ref: bases, alt: first };
  if (kind >= 200 - indels) return { contig, position, ref: first, alt: bases.slice(0, size) + other(first) };
  if (kind === 100) return { contig, position, ref: bases.slice(0, 2), alt: other(first) + other(bases[1]) };
  return { contig, position, ref: first, alt: other(first) };
}
