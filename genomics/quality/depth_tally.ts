import type { CoverageGap, QualitySummary } from "../../contract/metrics.ts";
import type { Target } from "../formats/read_targets.ts";

export type DepthRange = Pick<CoverageGap, "contig" | "start" | "end" | "minDepth" | "meanDepth">;

export interface Depths
  extends Pick<QualitySummary, "meanDepth" | "medianDepth" | "fraction30x" | "fraction100x"> {
  fraction10x: number;
  /** Of the bases with 1 to 19 reads. */
  shallowFraction: number;
  maxDepth: number;
  targetBases: number;
  gaps: DepthRange[];
}

/**
 * Sums up depth over regions. A base that is never mentioned has depth 0: even with `-a`, `samtools depth`
 * leaves out a contig that has no reads.
 */
export class DepthTally {
  readonly #regions: Target[];
  readonly #minDepth: number;
  readonly #basesByDepth: number[] = [];
  readonly #gaps: (Omit<DepthRange, "meanDepth"> & { sum: number })[] = [];
  #index = 0;
  /** The last position counted in the current region. */
  #done: number;

  /** `regions` are sorted and do not overlap. */
  constructor(regions: Target[], minDepth: number) {
    this.#regions = regions;
    this.#minDepth = minDepth;
    this.#done = regions[0].start;
  }

  /** Positions are 1-based, lie in the regions and come in their order. */
  add(contig: string, position: number, depth: number): void {
    while (this.#regions[this.#index].contig !== contig || this.#regions[this.#index].end < position) {
      this.#closeRegion();
    }
    this.#count(position - 1, 0);
    this.#count(position, depth);
  }

  finish(): Depths {
    while (this.#index < this.#regions.length) this.#closeRegion();
    const counts = this.#basesByDepth;
    const targetBases = counts.reduce((sum, bases) => sum + bases, 0);
    const atLeast = (least: number): number => counts.slice(least).reduce((sum, bases) => sum + bases, 0);
    function depthOfRank(rank: number): number {
      return counts.findIndex((bases = 0) => (rank -= bases) < 0);
    }
    return {
      meanDepth: counts.reduce((sum, bases, depth) => sum + bases * depth, 0) / targetBases,
      medianDepth:
        (depthOfRank(Math.floor((targetBases - 1) / 2)) + depthOfRank(Math.floor(targetBases / 2))) / 2,
      fraction10x: atLeast(10) / targetBases,
      shallowFraction: (atLeast(1) - atLeast(20)) / targetBases,
      fraction30x: atLeast(30) / targetBases,
      fraction100x: atLeast(100) / targetBases,
      maxDepth: counts.length - 1,
      targetBases,
      gaps: this.#gaps.map(({ sum, ...gap }) => ({
        ...gap,
        meanDepth: Math.round(100 * sum / (gap.end - gap.start + 1)) / 100,
      })),
    };
  }

  #closeRegion(): void {
    this.#count(this.#regions[this.#index].end, 0);
    this.#done = this.#regions[++this.#index]?.start;
  }

  /** Gives one depth to every base not yet counted, up to `end`. */
  #count(end: number, depth: number): void {
    const bases = end - this.#done;
    if (bases <= 0) return;
    this.#basesByDepth[depth] = (this.#basesByDepth[depth] ?? 0) + bases;
    if (depth < this.#minDepth) {
      const { contig } = this.#regions[this.#index];
      const gap = this.#gaps.at(-1);
      if (gap?.contig === contig && gap.end === this.#done) {
        gap.end = end;
        gap.minDepth = Math.min(gap.minDepth, depth);
        gap.sum += bases * depth;
      } else this.#gaps.push({ contig, start: this.#done + 1, end, minDepth: depth, sum: bases * depth });
    }
    this.#done = end;
  }
}
