import type { ClinvarRecord } from "../../../contract/evidence.ts";

export type Significance = Pick<ClinvarRecord, "value" | "significance" | "conflicting" | "lowPenetrance">;

const LOW_PENETRANCE = ", low penetrance";
const VALUES = new Map([
  ["benign", 1],
  ["likely benign", 2],
  ["uncertain significance", 3],
  ["vus-low", 3],
  ["vus-mid", 3],
  ["vus-high", 3],
  ["likely pathogenic", 4],
  [`likely pathogenic${LOW_PENETRANCE}`, 4],
  ["pathogenic", 5],
  [`pathogenic${LOW_PENETRANCE}`, 5],
]);
const CONFLICTS = [
  "conflicting interpretations of pathogenicity",
  "conflicting classifications of pathogenicity",
];
/** A consortium's own disagreement, which ClinVar lists beside the class that others gave. */
const CONSORTIUM_CONFLICT = "conflicting data from submitters";
const STARS = new Map([
  ["practice guideline", 4],
  ["reviewed by expert panel", 3],
  ["criteria provided, multiple submitters, no conflicts", 2],
  ["criteria provided, conflicting interpretations", 1],
  ["criteria provided, conflicting classifications", 1],
  ["criteria provided, single submitter", 1],
]);

/** Undoes the escapes of an INFO value: `Breast_cancer%2C_familial`. */
export function readable(text: string): string {
  return text.replaceAll("_", " ")
    .replace(/(?:%|\\x)(2[5c]|3[abd])/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
}

/** Reads CLNSIG. Releases have joined terms by `,_`, `|` and `/`, and one term has a comma of its own. */
export function parseSignificance(text: string): Significance {
  const words = readable(text);
  const terms = words.toLowerCase().split(/[|/;]|,(?! low penetrance)/).map((term) => term.trim());
  const scaled = terms.filter((term) => VALUES.has(term));
  const values = scaled.map((term) => VALUES.get(term)!);
  const sides = new Set(values.map((value) => Math.sign(value - 3)));
  const conflicting = sides.size > 1 || terms.some((term) => CONFLICTS.includes(term)) ||
    (sides.size === 0 && terms.includes(CONSORTIUM_CONFLICT));
  const value = conflicting ? 0 : Math.max(0, ...values);
  const parsed = { value, significance: words.replaceAll("|", "; "), conflicting };
  const lowPenetrance = value > 0 && scaled.every((term) => term.endsWith(LOW_PENETRANCE));
  return lowPenetrance ? { ...parsed, lowPenetrance } : parsed;
}

/** Reads CLNSIGCONF: `Pathogenic(2)|Uncertain_significance(1)`, joined by commas in older releases. */
export function parseConflicts(text: string): ClinvarRecord["conflicts"] {
  return [...readable(text).matchAll(/[\s,|;]*([^()]+?)\s*\((\d+)\)/g)].map(([, significance, count]) => ({
    significance,
    value: VALUES.get(significance.toLowerCase()) ?? 0,
    count: Number(count),
  }));
}

/** The stars of a readable CLNREVSTAT. */
export function reviewStars(status: string): number {
  return STARS.get(status.toLowerCase()) ?? 0;
}

/** Reads CLNDN, without the placeholders that name no condition. */
export function parseConditions(text: string): string[] {
  const conditions = text.split("|").map(readable);
  return [...new Set(conditions)].filter((name) => !/^(\.?|not (provided|specified)|see cases)$/i.test(name));
}
