/** The 28 criteria of the ACMG/AMP guideline, each with what it stands for. */
export const CRITERION_TITLES = {
  PVS1: "Loss of function, where that causes the disease",
  PS1: "Same effect as a known pathogenic variant",
  PS2: "De novo, with parentage confirmed",
  PS3: "Functional studies show damage",
  PS4: "More common in patients than in controls",
  PM1: "In a hot spot without benign variation",
  PM2: "Absent or very rare in the population",
  PM3: "In trans with a pathogenic variant",
  PM4: "Changes the protein's length",
  PM5: "Another change of this residue is pathogenic",
  PM6: "De novo, with parentage assumed",
  PP1: "Segregates with the disease",
  PP2: "Missense, in a gene that tolerates few",
  PP3: "Predicted to be damaging",
  PP4: "Phenotype specific to the gene",
  PP5: "Pathogenic in ClinVar",
  BA1: "Common in the population",
  BS1: "Too frequent for the disease",
  BS2: "Seen in healthy adults",
  BS3: "Functional studies show no damage",
  BS4: "Does not segregate with the disease",
  BP1: "Missense, where truncation causes the disease",
  BP2: "In cis with a pathogenic variant, or in trans if dominant",
  BP3: "In-frame change in a repeat",
  BP4: "Predicted to be tolerated",
  BP5: "The patient's disease has another cause",
  BP6: "Benign in ClinVar",
  BP7: "Silent, and away from splice sites",
} as const;

export type CriterionCode = keyof typeof CRITERION_TITLES;
export const CRITERION_CODES = Object.keys(CRITERION_TITLES) as [CriterionCode, ...CriterionCode[]];

/** They rest on the variant's own ClinVar record, and can be switched off. */
export const CLINVAR_CRITERIA: CriterionCode[] = ["PP5", "BP6"];

/** Weakest first. Only BA1 stands alone. */
export const STRENGTHS = ["supporting", "moderate", "strong", "very_strong", "stand_alone"] as const;
export type Strength = typeof STRENGTHS[number];

export const STRENGTH_LABELS: Record<Strength, string> = {
  supporting: "Supporting",
  moderate: "Moderate",
  strong: "Strong",
  very_strong: "Very strong",
  stand_alone: "Stand-alone",
};

export const CRITERION_STATES = ["met", "not_met", "not_judged"] as const;
export type CriterionState = typeof CRITERION_STATES[number];

export const MAX_CRITERION_REASON = 1000;

const STRENGTH_BY_LETTER: Record<string, Strength> = {
  V: "very_strong",
  S: "strong",
  M: "moderate",
  P: "supporting",
  A: "stand_alone",
};

function isCriterionCode(text: string): text is CriterionCode {
  return Object.hasOwn(CRITERION_TITLES, text);
}

export function isBenign(code: CriterionCode): boolean {
  return code[0] === "B";
}

/** The strength that the code's name spells. */
export function namedStrength(code: CriterionCode): Strength {
  return STRENGTH_BY_LETTER[code[1]];
}

export function strengthsOf(code: CriterionCode): Strength[] {
  return STRENGTHS.filter((strength) => (strength === "stand_alone") === (code === "BA1"));
}

/** Reads `PVS1`, `PM2_Supporting` or `PM3_Very Strong`. Anything else gives nothing. */
export function parseCriterion(text: string): { code: CriterionCode; strength: Strength } | undefined {
  const [code, ...words] = text.trim().split(/[_\s-]+/);
  if (!isCriterionCode(code)) return undefined;
  const spelled = words.join("").toLowerCase();
  const strength = spelled ? STRENGTHS.find((one) => one.replace("_", "") === spelled) : namedStrength(code);
  return strength && { code, strength };
}
