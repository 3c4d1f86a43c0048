import type { Allele } from "../../contract/effects.ts";
import type { Genome } from "../genome/genome.ts";

const LONG_RUN = /(.)\1{7,}/g;
const NEAR = 2;
const FLANK = 30;
const WORST = 15;

/**
 * Phred-scaled: how often an SNV shows by mistake because a cluster lost step in a long run of one base beside it.
 * Such places are too rare to be learnt from a panel. Nothing, away from one.
 */
export function homopolymerRate({ contig, position, alt }: Allele, genome: Genome): number | undefined {
  const origin = Math.max(1, position - FLANK);
  const rates = [...genome.bases(contig, origin, position + FLANK).matchAll(LONG_RUN)]
    .filter(({ 0: run, index }) =>
      position >= origin + index - NEAR && position < origin + index + run.length + NEAR
    )
    .map(([run, base]) => Math.max(WORST, 46 - 2 * run.length) + (alt === base ? 0 : 6));
  return rates.length > 0 ? Math.min(...rates) : undefined;
}
