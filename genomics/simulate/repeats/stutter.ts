import type { Random } from "../random.ts";

const RUN = /([ACGT])\1{4,}|([ACGT]{2})\2{4,}/g;
const CYCLES = 12;

/**
 * The units of a repeat after PCR. In each cycle it may lose one, or less often gain one, and long repeats slip
 * most. At `level` 1, about a tenth of (TG)11 molecules change, and a third of (A)20.
 */
export function slipped(units: number, unitLength: number, level: number, random: Random): number {
  let now = units;
  for (let cycle = 0; cycle < CYCLES; cycle++) {
    const rate = level * (unitLength === 1 ? 0.0005 : 0.0004) * Math.max(0, now - 3) ** 1.5;
    if (random.chance(rate)) now += random.chance(0.85) ? -1 : 1;
  }
  return now;
}

/** A molecule after PCR has worked on each of its mono- and dinucleotide runs. */
export function withStutter(fragment: Uint8Array, level: number, random: Random): Uint8Array {
  const bases = new TextDecoder().decode(fragment).replace(RUN, (run, base?: string, pair?: string) => {
    const unit = base ?? pair!;
    return unit.repeat(slipped(run.length / unit.length, unit.length, level, random));
  });
  return new TextEncoder().encode(bases);
}
