import type { Bin, CountMatrix } from "../../cnv/count_matrix.ts";
import type { Random } from "../random.ts";

export interface CountOptions {
  random: Random;
  samples: number;
  genes: number;
  /** Mean depth on target, from 2 × 150 bp reads of 250 bp fragments. */
  depth?: number;
  /** The standard deviation of a sample's log depth on a target, beyond counting and the biases. */
  overdispersion?: number;
  contigOf?: (gene: number) => string;
  /** By default 2. */
  copies?: (sample: number, bin: number, target: Bin) => number;
}

export const EXONS_PER_GENE = 12;
const FRAGMENT = 250;
/** The standard deviation of the targets' log capture efficiency. */
const CAPTURE_BIAS = 0.35;

/** A capture run's counts. Samples differ in depth, in GC bias, and in a bias that no covariate explains. */
export function simulateCounts(options: CountOptions): CountMatrix {
  const { random, depth = 200, overdispersion = 0.06, copies = () => 2 } = options;
  const { contigOf = (gene) => `chr${1 + Math.floor(22 * gene / options.genes)}` } = options;
  const targets = Array.from({ length: options.genes }, (_, gene) => {
    const gc = random.between(0.38, 0.6);
    let end = 5_000_000 + gene * 2_000_000;
    return Array.from({ length: EXONS_PER_GENE }, (_, exon) => {
      const start = end + Math.round(random.logBetween(400, 10_000));
      end = start + Math.round(random.logBetween(70, 320));
      return {
        bin: {
          contig: contigOf(gene),
          start,
          end,
          name: `G${gene}_ex${exon + 1}`,
          gc: random.normal(gc, 0.04),
        },
        efficiency: Math.exp(random.normal(-(CAPTURE_BIAS ** 2) / 2, CAPTURE_BIAS)),
        hiddenBias: random.normal(),
      };
    });
  }).flat();
  const samples = Array.from({ length: options.samples }, (_, sample) => {
    const [size, gcSlope, hidden] = [random.between(0.8, 1.2), random.normal(0, 0.6), random.normal(0, 0.03)];
    const counts = Float32Array.from(targets, ({ bin, efficiency, hiddenBias }, index) => {
      // A fragment is caught if it shares 60 bases with the target.
      const fragments = depth * (bin.end - bin.start + FRAGMENT - 120) / FRAGMENT;
      const bias = gcSlope * (bin.gc - 0.5) + hidden * hiddenBias + random.normal(0, overdispersion);
      const dosage = Math.max(0.005, copies(sample, index, bin) / 2);
      return poisson(fragments * size * efficiency * Math.exp(bias) * dosage, random);
    });
    return { name: `S${sample + 1}`, counts };
  });
  return { bins: targets.map(({ bin }) => bin), samples };
}

function poisson(mean: number, random: Random): number {
  if (mean > 60) return Math.max(0, Math.round(random.normal(mean, Math.sqrt(mean))));
  let count = 0;
  for (let product = random.next(); product > Math.exp(-mean); product *= random.next()) count++;
  return count;
}
