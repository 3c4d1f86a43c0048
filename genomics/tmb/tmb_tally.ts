import type { TmbResult } from "../../contract/biomarker_results.ts";
import type { AnnotatedCall } from "../../contract/calls.ts";
import { CONSEQUENCE_IMPACT } from "../../contract/consequences.ts";
import { formatCount } from "../formats/format_count.ts";
import { basesIn, type Target } from "../pipeline/targets.ts";
import { overlapTest } from "./territory.ts";

export const TMB_MIN_DEPTH = 50;
const MIN_VAF = 0.05;
const GERMLINE_VAF = 0.9;
const GERMLINE_FREQUENCY = 0.0001;
/** Below this, three mutations already pass the usual cut-off of 10 per megabase. */
const MIN_TERRITORY = 300_000;
const AMPLE_TERRITORY = 1_000_000;

export interface TmbScope {
  /** The panel's coding bases; absent where the reference has no genes. */
  codingBases?: number;
  /** Those of them that are covered deeply enough. */
  territory: Target[];
  hasFrequencies: boolean;
  /** The lowest allele fraction that the caller reported. */
  minVaf?: number;
}

interface Step {
  label: string;
  removes(call: AnnotatedCall): boolean;
  removed: number;
}

/** Counts a tumour's calls through the filter steps. */
export class TmbTally {
  readonly #scope: TmbScope;
  readonly #steps: Step[];
  #calls = 0;
  #counted = 0;
  #outsideGnomad = 0;

  constructor(scope: TmbScope) {
    this.#scope = scope;
    this.#steps = filterSteps(scope).map((step) => ({ ...step, removed: 0 }));
  }

  add(call: AnnotatedCall): void {
    this.#calls++;
    const step = this.#steps.find(({ removes }) => removes(call));
    if (step) return void step.removed++;
    this.#counted++;
    if (call.annotation?.gnomadUncovered) this.#outsideGnomad++;
  }

  finish(): TmbResult {
    const territory = basesIn(this.#scope.territory);
    const steps = this.#steps.map(({ label, removed }) => ({ label, removed }));
    const counts = { calls: this.#calls, counted: this.#counted, steps, territory };
    const reason = whyNoFigure(this.#scope.codingBases, territory);
    if (reason) return { ...counts, reason, notes: this.#germlineNotes() };
    const rate = (count: number): number => Math.round(100 * count / (territory / 1e6)) / 100;
    const [low, high] = poissonInterval(this.#counted);
    const small = territory < AMPLE_TERRITORY
      ? ["Under 1 Mb the figure is imprecise: see its interval."]
      : [];
    return {
      ...counts,
      perMegabase: rate(this.#counted),
      interval: [rate(low), rate(high)],
      notes: [...this.#germlineNotes(), ...small],
    };
  }

  #germlineNotes(): string[] {
    if (!this.#scope.hasFrequencies) {
      return [
        "The reference has no population frequencies, so heterozygous germline variants were not removed and " +
        "the count may be far too high. Add gnomAD to the reference and analyse again.",
      ];
    }
    const uncovered =
      `The reference's gnomAD files do not cover ${formatCount(this.#outsideGnomad, "counted call")}, ` +
      "so common germline variants may be among them.";
    return [
      "Tumour only: germline variants are removed by gnomAD frequency and allele fraction. Rarer heterozygous " +
      "ones remain and raise the count, most for ancestries that gnomAD covers poorly.",
      ...this.#outsideGnomad > 0 ? [uncovered] : [],
    ];
  }
}

function filterSteps({ territory, hasFrequencies, minVaf = 0 }: TmbScope): Omit<Step, "removed">[] {
  const touches = overlapTest(territory);
  const floor = Math.max(MIN_VAF, minVaf);
  const population = {
    label: "Germline: in gnomAD at 1 in 10 000 or more",
    removes: ({ annotation }: AnnotatedCall) => (annotation?.gnomad?.maxAf ?? 0) >= GERMLINE_FREQUENCY,
  };
  return [
    { label: "Failed a filter of the caller", removes: ({ filters = [] }) => filters.length > 0 },
    {
      label: `Outside the coding bases covered at least ${TMB_MIN_DEPTH}×`,
      // An insertion lies between its padding base and the next.
      removes: ({ allele: { contig, position, ref }, type }) =>
        !touches(contig, position, position + ref.length - (type === "insertion" ? 0 : 1)),
    },
    {
      label: `Allele fraction below ${Number((100 * floor).toFixed(1))}%`,
      removes: ({ vaf }) => vaf !== undefined && vaf < floor,
    },
    ...hasFrequencies ? [population] : [],
    {
      label: `Germline: allele fraction of ${100 * GERMLINE_VAF}% or more`,
      removes: ({ vaf }) => vaf !== undefined && vaf >= GERMLINE_VAF,
    },
    {
      label: "Does not change the protein",
      removes: ({ annotation }) =>
        !annotation?.genes.some(({ consequence }) =>
          ["HIGH", "MODERATE"].includes(CONSEQUENCE_IMPACT[consequence])
        ),
    },
  ];
}

function whyNoFigure(codingBases: number | undefined, territory: number): string | undefined {
  if (codingBases === undefined) {
    return "TMB is counted over coding bases, and the reference has no genes. Add genes to it and analyse again.";
  }
  const size = (bases: number): string => bases < 1000 ? `${bases} bp` : `${Math.floor(bases / 1000)} kb`;
  const needed = `and a figure needs ${size(MIN_TERRITORY)}.`;
  if (codingBases < MIN_TERRITORY) {
    return `The panel is too small for TMB: it has ${size(codingBases)} of coding sequence, ${needed}`;
  }
  if (territory >= MIN_TERRITORY) return undefined;
  return `Too few reads for TMB: ${size(territory)} of the panel's ${
    size(codingBases)
  } of coding sequence is ` +
    `covered at least ${TMB_MIN_DEPTH}×, ${needed} Sequence the sample deeper.`;
}

/** The 95% limits of a count, by Byar's approximation. */
function poissonInterval(count: number): [number, number] {
  const limit = (n: number, z: number): number => n * (1 - 1 / (9 * n) + z / (3 * Math.sqrt(n))) ** 3;
  return [count === 0 ? 0 : limit(count, -1.96), limit(count + 1, 1.96)];
}
