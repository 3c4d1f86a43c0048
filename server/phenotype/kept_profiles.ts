import type { PhenotypeProfile } from "../../genomics/phenotype/phenotype_profile.ts";
import type { Reference } from "../../genomics/reference/open_reference.ts";
import { runTask } from "../jobs/run_task.ts";
import type { Services } from "../services.ts";

/** With the whole of HPO, a profile of ten terms takes about 2 MB. */
const KEPT_PROFILES = 40;

const kept = new WeakMap<Services["references"], Map<string, Promise<PhenotypeProfile>>>();

/** The profile of each set of codes. Those that are not kept for this version of the reference share one task. */
export function keptProfiles(
  { references }: Services,
  reference: Reference,
  codeSets: string[][],
): Promise<PhenotypeProfile[]> {
  const profiles = kept.get(references) ?? new Map<string, Promise<PhenotypeProfile>>();
  kept.set(references, profiles);
  const keyOf = (codes: string[]): string => JSON.stringify([reference.dir, codes]);

  const missing = [...new Map(codeSets.map((codes) => [keyOf(codes), codes]))]
    .filter(([key]) => !profiles.has(key));
  if (missing.length > 0) {
    const task = runTask("phenotype", { reference, codeSets: missing.map(([, codes]) => codes) });
    task.catch(() => missing.forEach(([key]) => profiles.delete(key)));
    missing.forEach(([key], index) => profiles.set(key, task.then((made) => made[index])));
  }

  const wanted = codeSets.map(keyOf).map((key) => {
    const profile = profiles.get(key)!;
    profiles.delete(key);
    profiles.set(key, profile);
    return profile;
  });
  for (const key of [...profiles.keys()].slice(0, -KEPT_PROFILES)) profiles.delete(key);
  return Promise.all(wanted);
}
