import type {
  MicrosatelliteProfile,
  MicrosatelliteSummary,
  MsiResult,
  ScoredSite,
} from "../../contract/biomarker_results.ts";
import {
  MSI_MIN_BASELINE,
  MSI_MIN_SITES,
  MSI_STABLE_BELOW,
  MSI_UNSTABLE_FROM,
  readCount,
  tooFewMicrosatellites,
} from "../../contract/biomarkers.ts";
import { formatCount } from "../formats/format_count.ts";
import { compareLengths, MIN_SITE_READS } from "./compare_lengths.ts";
import { siteKey } from "./find_microsatellites.ts";
import type { MsiControl } from "./msi_control.ts";

export interface MsiScoring {
  result: MsiResult;
  /** The unstable first, then by shift. Empty without a score. */
  sites: ScoredSite[];
}

const AMPLE_BASELINE = 10;
/** Below this depth at the typical site, a tumour of low purity looks stable. */
const AMPLE_READS = 60;

export function summariseMicrosatellites({ sites }: MicrosatelliteProfile): MicrosatelliteSummary {
  const covered = sites.filter(({ lengths }) => readCount(lengths) >= MIN_SITE_READS);
  return { sites: sites.length, covered: covered.length };
}

/** The share of a tumour's microsatellites that are unstable. */
export function scoreMsi(tumour: MicrosatelliteProfile, control: MsiControl): MsiScoring {
  const scored = tumour.sites.flatMap((site): ScoredSite[] => {
    const lengths = control.lengths.get(siteKey(site));
    if (!lengths || readCount(site.lengths) < MIN_SITE_READS) return [];
    return [{ ...site, control: lengths, ...compareLengths(site, lengths) }];
  });
  const reason = tooFewMicrosatellites(summariseMicrosatellites(tumour)) ??
    unfitControl(tumour, control, scored.length);
  if (reason) return { result: { status: "no_result", reason }, sites: [] };

  const unstableSites = scored.filter(({ unstable }) => unstable).length;
  const percent = Math.round(10_000 * unstableSites / scored.length) / 100;
  return {
    result: {
      status: "scored",
      against: control.against,
      controls: control.samples.map(({ sample }) => sample),
      sites: scored.length,
      unstableSites,
      percent,
      verdict: percent >= MSI_UNSTABLE_FROM
        ? "unstable"
        : percent < MSI_STABLE_BELOW
        ? "stable"
        : "indeterminate",
      notes: notes(scored, control),
    },
    sites: scored.sort((a, b) => Number(b.unstable) - Number(a.unstable) || b.shift - a.shift),
  };
}

function unfitControl(
  tumour: MicrosatelliteProfile,
  { against, samples }: MsiControl,
  shared: number,
): string | undefined {
  const foreign = samples.find(({ assembly }) => assembly !== tumour.assembly);
  if (foreign) {
    return `${foreign.sample} was analysed on ${foreign.assembly} and ${tumour.sample} on ${tumour.assembly}. ` +
      "Analyse both on one reference.";
  }
  if (against === "baseline" && samples.length < MSI_MIN_BASELINE) {
    return `The baseline has ${
      formatCount(samples.length, "other sample")
    }, and needs ${MSI_MIN_BASELINE}. ` +
      "Add stable samples to it, or choose a matched normal.";
  }
  if (shared >= MSI_MIN_SITES) return undefined;
  const needed = `and a score needs ${MSI_MIN_SITES}.`;
  return against === "normal"
    ? `The tumour and ${samples[0].sample} share ${formatCount(shared, "well-covered microsatellite")}, ` +
      `${needed} Use a normal from the same panel, or sequence it deeper.`
    : `The baseline is well covered and uniform at ${shared} of the tumour's microsatellites, ${needed} ` +
      "Check that its samples are stable and from the same panel, or choose a matched normal.";
}

function notes(scored: ScoredSite[], { against, samples }: MsiControl): string[] {
  const depths = scored.map(({ lengths, control }) => Math.min(readCount(lengths), readCount(control)))
    .sort((a, b) => a - b);
  const median = depths[depths.length >> 1];
  return [
    against === "baseline" && samples.length < AMPLE_BASELINE &&
    `The baseline has only ${samples.length} samples, so a rare inherited allele may count as unstable.`,
    median < AMPLE_READS &&
    `The typical site has only ${median} spanning reads, so instability in a sample with little tumour may be missed.`,
  ].filter((note) => note !== false);
}
