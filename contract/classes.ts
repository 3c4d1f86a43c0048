/** The five-tier scale that the lab's classes, ClinVar and ACMG share. */
export const CLASS_LABELS: Record<number, string> = {
  1: "Benign",
  2: "Likely benign",
  3: "Uncertain significance",
  4: "Likely pathogenic",
  5: "Pathogenic",
};

export const CLASSES = [1, 2, 3, 4, 5] as const;

/** In a change, clears the class. In a filter, stands for the calls that have none. */
export const NO_CLASS = -1;

/** Classes from this one up are never hidden in silence. */
export const LIKELY_PATHOGENIC = 4;

/** ClinVar's value for conflicts and for terms outside the scale. */
export const CLINVAR_OTHER = 0;

export const MAX_CLASS_NOTE = 120;
export const MAX_COMMENT = 10_000;

export function classLabel(value: number | null): string {
  return CLASS_LABELS[value ?? NO_CLASS] ?? "---";
}

export function clinvarLabel(value: number): string {
  return CLASS_LABELS[value] ?? (value === CLINVAR_OTHER ? "Conflicting or other" : "Not in ClinVar");
}

/** Reads a label in any case, with spaces or underscores: `Likely_pathogenic`. */
export function classOfLabel(label: string): number | undefined {
  const words = label.trim().replaceAll("_", " ").toLowerCase();
  return CLASSES.find((value) => CLASS_LABELS[value].toLowerCase() === words);
}
