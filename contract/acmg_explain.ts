import type { AcmgFinding } from "./acmg.ts";
import type { CriterionCode, CriterionState, Strength } from "./acmg_criteria.ts";
import { DOUBTS, REASONS } from "./acmg_reasons.ts";
import type { Format } from "./format.ts";

export interface Explained {
  state: CriterionState;
  strength: Strength | null;
  text: string;
}

/** The criteria that have a finding only for some kinds of variant. */
const ONLY_FOR: Partial<Record<CriterionCode, string>> = {
  PVS1: "nonsense, frameshift, canonical splice site and start codon variants",
  PS1: "missense and canonical splice site variants",
  PM1: "missense and in-frame variants",
  PM4: "in-frame and stop codon variants",
  PM5: "missense variants",
  PP2: "missense variants",
  BP1: "missense variants",
  BP3: "in-frame variants",
  BP7: "synonymous and intronic variants",
};

/** The criteria that no installed source can decide. */
const NEEDS: Partial<Record<CriterionCode, string>> = {
  PS2: "the parents' genotypes and proof of parentage",
  PS3: "a validated functional study",
  PS4: "counts of patients and controls",
  PM3: "the phase of the patient's other variants",
  PM6: "the parents' genotypes",
  PP1: "genotypes of affected relatives",
  PP4: "the patient's phenotype and family history",
  BS2: "healthy adults with the genotype, and the disease's penetrance",
  BS3: "a validated functional study",
  BS4: "genotypes of affected relatives",
  BP2: "the phase of the patient's other variants",
  BP5: "the patient's other findings",
};

/** What an annotation's findings say of one criterion, in words. */
export function explain(code: CriterionCode, findings: AcmgFinding[], format: Format): Explained {
  const finding = findings.find((one) => one.code === code);
  if (finding) return explainFinding(finding, format);
  if (NEEDS[code]) {
    return {
      state: "not_judged",
      strength: null,
      text: `Only a person can judge this: it takes ${NEEDS[code]}.`,
    };
  }
  if (findings.length === 0) {
    return { state: "not_judged", strength: null, text: "The variant could not be annotated." };
  }
  if (ONLY_FOR[code]) return { state: "not_met", strength: null, text: `It is for ${ONLY_FOR[code]}.` };
  return explainFinding(
    { code, why: [[code === "PP3" || code === "BP4" ? "noPredictor" : "noRecord"]] },
    format,
  );
}

function explainFinding({ strength, why }: AcmgFinding, format: Format): Explained {
  const sentences = why.map(([name, ...figures]) =>
    (REASONS[name as keyof typeof REASONS] as (format: Format, ...figures: unknown[]) => string)(
      format,
      ...figures,
    )
  );
  const state = strength ? "met" : why.some(([name]) => name in DOUBTS) ? "not_judged" : "not_met";
  return { state, strength: strength ?? null, text: sentences.join(" ") };
}
