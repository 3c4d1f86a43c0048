import type { LengthCounts, MicrosatelliteSummary, MsiResult, TmbResult } from "./biomarker_results.ts";
import { counted } from "./format.ts";

// Apart from the schemas, so that the browser need not load zod.

export const MSI_VERDICTS = {
  stable: "Stable (MSS)",
  indeterminate: "Indeterminate",
  unstable: "Unstable (MSI-H)",
} as const;

/** In percent of the scored sites. Between the two, a sample is indeterminate. */
export const MSI_STABLE_BELOW = 10;
export const MSI_UNSTABLE_FROM = 20;
export const MSI_SCALE =
  `Stable is below ${MSI_STABLE_BELOW}% of the sites, and unstable is ${MSI_UNSTABLE_FROM}% or more.`;
export const MSI_MIN_SITES = 20;
export const MSI_MIN_BASELINE = 3;

export function readCount(lengths: LengthCounts): number {
  return Object.values(lengths).reduce((sum, reads) => sum + reads, 0);
}

/** Why a sample can have no MSI score, whatever it is compared with. */
export function tooFewMicrosatellites({ sites, covered }: MicrosatelliteSummary): string | undefined {
  if (sites < MSI_MIN_SITES) {
    return `The panel is too small for MSI: it has ${
      counted(sites, "microsatellite")
    }, and a score needs ${MSI_MIN_SITES}.`;
  }
  if (covered >= MSI_MIN_SITES) return undefined;
  return `Too few reads for MSI: enough of them span ${covered} of the panel's ${sites} microsatellites, ` +
    `and a score needs ${MSI_MIN_SITES}. Sequence the sample deeper.`;
}

/** What a report prints. */
export interface Biomarkers {
  msi: MsiResult;
  tmb: TmbResult;
}
