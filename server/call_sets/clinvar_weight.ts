import { LIKELY_PATHOGENIC } from "../../contract/classes.ts";
import type { ClinvarRecord } from "../../contract/evidence.ts";

const ORDER = [
  "pathogenic",
  "likely pathogenic",
  "conflicting, mostly pathogenic",
  "conflicting, with a pathogenic submission",
  "uncertain",
  "other",
  "not in ClinVar",
  "likely benign",
  "benign",
] as const;

/**
 * A call with a lower weight counts as known pathogenic. One dissenting submission makes ClinVar rate an
 * allele as conflicting, which happens to well-known ones that are common enough for a filter to hide.
 */
export const KNOWN_PATHOGENIC_WEIGHT = 30;

/** Sorted ascending, this puts pathogenic first and, within a class, more stars first. */
export function clinvarWeight(record: ClinvarRecord | undefined): number {
  return ORDER.indexOf(group(record)) * 10 + 4 - (record?.stars ?? 0);
}

function group(record: ClinvarRecord | undefined): typeof ORDER[number] {
  if (!record) return "not in ClinVar";
  const [pathogenic, all] = [LIKELY_PATHOGENIC, 0].map((least) =>
    record.conflicts.filter(({ value }) => value >= least).reduce((sum, { count }) => sum + count, 0)
  );
  if (pathogenic > all / 2) return "conflicting, mostly pathogenic";
  if (pathogenic > 0) return "conflicting, with a pathogenic submission";
  return (["other", "benign", "likely benign", "uncertain", "likely pathogenic", "pathogenic"] as const)[
    record.value
  ];
}
