import type { Allele } from "../../contract/effects.ts";
import type { Genome } from "./genome.ts";
import { isSequence } from "./sequence.ts";

/**
 * Trims and left-aligns an allele as `bcftools norm` does, and spells its contig as the genome does.
 * An allele off the genome, or whose REF differs from it, is only trimmed; a symbolic one is left alone.
 */
export function normalise(allele: Allele, genome: Genome): Allele {
  const known = genome.contigName(allele.contig);
  const contig = known ?? allele.contig;
  let position = allele.position;
  let ref = allele.ref.toUpperCase();
  let alt = allele.alt.toUpperCase();
  if (!isSequence(ref) || !isSequence(alt)) return { contig, position, ref: allele.ref, alt: allele.alt };
  if (ref === alt || ref.length + alt.length === 2) return { contig, position, ref, alt };

  const canShift = known !== undefined && genome.bases(contig, position, position + ref.length - 1) === ref;
  while (ref.at(-1) === alt.at(-1)) {
    if (ref.length === 1 || alt.length === 1) {
      if (!canShift || position === 1) break;
      position--;
      const base = genome.bases(contig, position, position);
      ref = base + ref;
      alt = base + alt;
    }
    ref = ref.slice(0, -1);
    alt = alt.slice(0, -1);
  }
  let shared = 0;
  while (shared < ref.length - 1 && shared < alt.length - 1 && ref[shared] === alt[shared]) shared++;
  return { contig, position: position + shared, ref: ref.slice(shared), alt: alt.slice(shared) };
}
