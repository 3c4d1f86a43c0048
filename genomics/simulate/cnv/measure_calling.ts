import { callCnvs } from "../../cnv/call_cnvs.ts";
import { Random } from "../random.ts";
import { type CountOptions, EXONS_PER_GENE, simulateCounts } from "./simulate_counts.ts";

export interface Trial extends Omit<CountOptions, "random" | "copies"> {
  runs: number;
  seed: string;
  /** Each sample gets one such CNV, at a random place. */
  planted: { exons: number; copies: number };
}

/** A planted CNV is found if a call of its kind overlaps it. Any other call is false. */
export function measureCalling(trial: Trial): { samples: number; recall: number; falsePerSample: number } {
  const { exons, copies } = trial.planted;
  let [found, wrong] = [0, 0];
  for (let run = 0; run < trial.runs; run++) {
    const random = new Random(`${trial.seed}/${run}`);
    const firsts = Array.from(
      { length: trial.samples },
      () => random.int(0, trial.genes - 1) * EXONS_PER_GENE + random.int(0, EXONS_PER_GENE - exons),
    );
    const isPlanted = (sample: number, bin: number): boolean =>
      bin >= firsts[sample] && bin < firsts[sample] + exons;
    const matrix = simulateCounts({
      ...trial,
      random,
      copies: (sample, bin) => isPlanted(sample, bin) ? copies : 2,
    });
    for (const [sample, result] of callCnvs(matrix, "GRCh38").entries()) {
      if ("setAside" in result) continue;
      const right = result.segments.filter(({ kind, members }) =>
        (kind === "deletion") === (copies < 2) && members.some(({ index }) => isPlanted(sample, index))
      );
      found += Math.min(1, right.length);
      wrong += result.segments.length - right.length;
    }
  }
  const samples = trial.runs * trial.samples;
  return { samples, recall: found / samples, falsePerSample: wrong / samples };
}
