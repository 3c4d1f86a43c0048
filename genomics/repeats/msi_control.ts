import type { LengthCounts, MicrosatelliteProfile } from "../../contract/biomarker_results.ts";
import { MSI_MIN_BASELINE, readCount } from "../../contract/biomarkers.ts";
import { compareLengths, MIN_SITE_READS } from "./compare_lengths.ts";
import { siteKey } from "./find_microsatellites.ts";

/** What a tumour is compared with. */
export interface MsiControl {
  against: "normal" | "baseline";
  samples: Pick<MicrosatelliteProfile, "sample" | "assembly">[];
  /** Of the sites that can be scored, by `siteKey`. */
  lengths: Map<string, LengthCounts>;
}

/** A site is polymorphic if more than this share of the baseline differs from the rest. */
const MAX_DIFFERING = 0.05;

export function normalControl({ sample, assembly, sites }: MicrosatelliteProfile): MsiControl {
  const covered = sites.filter(({ lengths }) => readCount(lengths) >= MIN_SITE_READS);
  return {
    against: "normal",
    samples: [{ sample, assembly }],
    lengths: new Map(covered.map((site) => [siteKey(site), site.lengths])),
  };
}

/** Pools stable samples. Where they differ from each other, a patient's inherited allele would pass for a new one. */
export function baselineControl(profiles: MicrosatelliteProfile[]): MsiControl {
  const covered = profiles.flatMap(({ sites }) => sites)
    .filter(({ lengths }) => readCount(lengths) >= MIN_SITE_READS);
  const lengths = new Map<string, LengthCounts>();
  for (const [key, sites] of Map.groupBy(covered, siteKey)) {
    if (sites.length < MSI_MIN_BASELINE) continue;
    const pool = sites.reduce((sum: LengthCounts, site) => added(sum, site.lengths, 1), {});
    const differing = sites.filter((site) => compareLengths(site, added(pool, site.lengths, -1)).unstable);
    if (differing.length <= MAX_DIFFERING * sites.length) lengths.set(key, pool);
  }
  const samples = profiles.map(({ sample, assembly }) => ({ sample, assembly }));
  return { against: "baseline", samples, lengths };
}

function added(counts: LengthCounts, more: LengthCounts, sign: 1 | -1): LengthCounts {
  const sum = { ...counts };
  for (const [length, reads] of Object.entries(more)) sum[length] = (sum[length] ?? 0) + sign * reads;
  return sum;
}
