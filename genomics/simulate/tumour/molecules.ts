import type { Allele } from "../../../contract/effects.ts";
import type { Sequences } from "../memory_genome.ts";
import type { Random } from "../random.ts";
import type { Amplicon } from "./amplicon_panel.ts";
import { type ErrorLevels, type SiteErrors, siteErrors } from "./error_profile.ts";

export interface TumourVariant {
  allele: Allele;
  /** The share of the DNA that carries it. */
  vaf: number;
}

/** A PCR product on the forward strand, with the errors to expect at each of its bases. */
export interface Molecule {
  bases: string[];
  sites: SiteErrors[];
}

const POLYMERASE_ERRORS = 5e-5;
const CPG_DAMAGE = 3;

/** Endless products of one amplicon. A primer has the reference's bases, whatever the DNA under it has. */
export function* molecules(
  { contig, start, end, primerLengths: [left, right] }: Amplicon,
  { genome, variants, ...levels }: { genome: Sequences; variants: TumourVariant[] } & ErrorLevels,
  { profile, random }: { profile: Random; random: Random },
): Generator<Molecule, never> {
  const origin = start - left + 1;
  const reference = [...genome.bases(contig, origin, end + right)];
  const errors = reference.map((_, index) => siteErrors(contig, origin + index, levels, profile));
  const own = variants.filter(({ allele: { contig: on, position, ref, alt } }) =>
    on === contig && position + Number(ref[0] === alt[0]) > start && position + ref.length - 1 <= end
  ).sort((a, b) => b.allele.position - a.allele.position);
  // In a run of eight equal bases, about one product in 300 is a base short or long.
  const slips = [...reference.slice(left, -right).join("").matchAll(/(.)\1{2,}/g)]
    .map((run) => ({ at: left + run.index, chance: 5e-5 * 2.3 ** (run[0].length - 3) })).reverse();

  while (true) {
    // A cell holds what became of one reference base: none, one or several.
    const cells = [...reference];
    for (let i = left; i < cells.length - right; i++) {
      const draw = random.next();
      if (draw > 1 - POLYMERASE_ERRORS) cells[i] = random.pick("ACGT".replace(cells[i], ""));
      else if (draw < CPG_DAMAGE * errors[i].damage) {
        cells[i] = damaged(reference, i, draw < errors[i].damage);
      }
    }
    for (const { at, chance } of slips) {
      if (random.chance(Math.min(chance, 0.1))) cells[at] = random.chance(0.7) ? "" : cells[at].repeat(2);
    }
    for (const { allele: { position, ref, alt }, vaf } of own) {
      if (random.chance(vaf)) {
        cells.fill("", position - origin, position - origin + ref.length)[position - origin] = alt;
      }
    }
    const molecule: Molecule = { bases: [], sites: [] };
    for (let i = 0; i < cells.length; i++) {
      for (let at = 0; at < cells[i].length; at++) {
        molecule.bases.push(cells[i][at]);
        molecule.sites.push(errors[i]);
      }
    }
    yield molecule;
  }
}

function damaged(reference: string[], at: number, evenOutsideCpg: boolean): string {
  if (reference[at] === "C" && (evenOutsideCpg || reference[at + 1] === "G")) return "T";
  if (reference[at] === "G" && (evenOutsideCpg || reference[at - 1] === "C")) return "A";
  return reference[at];
}
