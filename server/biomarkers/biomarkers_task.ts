import { baselineControl, normalControl } from "../../genomics/repeats/msi_control.ts";
import { readProfile } from "../../genomics/repeats/read_profile.ts";
import { type MsiScoring, scoreMsi } from "../../genomics/repeats/score_msi.ts";
import type { TaskContext } from "../jobs/tasks.ts";

/** Tumours that share their controls. The paths are those of `microsatellites.json` files. */
export interface ScoringGroup {
  against: "normal" | "baseline";
  controls: string[];
  tumours: { sampleId: number; path: string }[];
}

const KEPT_SITES = 240;

export default async function biomarkersTask(
  groups: ScoringGroup[],
  { emit }: TaskContext<MsiScoring & { sampleId: number }>,
): Promise<void> {
  for (const { against, controls, tumours } of groups) {
    const profiles = await Promise.all(controls.map(readProfile));
    const control = against === "normal" ? normalControl(profiles[0]) : baselineControl(profiles);
    for (const { sampleId, path } of tumours) {
      const { result, sites } = scoreMsi(await readProfile(path), control);
      await emit({ sampleId, result, sites: sites.slice(0, KEPT_SITES) });
    }
  }
}
