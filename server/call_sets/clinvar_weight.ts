import type { ClinvarRecord } from "../../contract/evidence.ts";

const ORDER = [
  "pathogenic",
  "likely pathogenic",
  "conflicting, with a pathogenic submission",
  "uncertain",
  "other",
  "not in ClinVar",
  "likely benign",
  "benign",
] as const;

/** Sorted ascending, this puts pathogenic first and, within a class, more stars first. */
export function clinvarWeight(record: ClinvarRecord | undefined): number {
  return ORDER.indexOf(group(record)) * 10 + 4 - (record?.stars ?? 0);
}

function group(record: ClinvarRecord | undefined): typeof ORDER[number] {
  if (!record) return "not in ClinVar";
  if (record.conflicts.some(({ value }) => value >= 4)) return "conflicting, with a pathogenic submission";
  return (["other", "benign", "likely benign", "uncertain", "likely pathogenic", "pathogenic"] as const)[
    record.value
  ];
}
