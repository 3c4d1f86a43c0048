import { describeFilter } from "../../contract/describe_filter.ts";
import { FAMILY_RULE_LABELS, type FamilyRule } from "../../contract/family_analysis.ts";
import type { AppliedFilter } from "../filters/apply_filter.ts";
import { answerable } from "./family_sql.ts";
import type { FamilyNow } from "./read_family.ts";

interface Sample {
  sampleName: string;
  family?: FamilyNow;
}

/** For each sample on which an inheritance rule cannot be applied, a sentence that says so, and why. */
export function unansweredRules(samples: Sample[], chosen: FamilyRule[]): string[] {
  return samples.flatMap(({ sampleName, family }) => {
    const answered = answerable(family, chosen);
    const left = chosen.filter((rule) => !answered.includes(rule));
    if (left.length === 0) return [];
    const needs = left.includes("somatic") ? "the tumour of a tumour/normal pair" : "the proband of a family";
    return `Not applied to ${sampleName}: ${left.map((rule) => FAMILY_RULE_LABELS[rule]).join(", ")}. ${
      family?.reason ?? `It is not ${needs}.`
    }`;
  });
}

/** The filter without the inheritance rules that none of the samples can answer, so that its words stay true. */
export function withAnswerableRules(applied: AppliedFilter, samples: Sample[]): AppliedFilter {
  const chosen = applied.filter.familyRules;
  const familyRules = chosen.filter((rule) =>
    samples.some(({ family }) => answerable(family, [rule]).length > 0)
  );
  if (familyRules.length === chosen.length) return applied;
  const filter = { ...applied.filter, familyRules };
  const left = chosen.filter((rule) => !familyRules.includes(rule)).map((rule) => FAMILY_RULE_LABELS[rule]);
  const note = `Inheritance not applied, for lack of a result to judge by: ${left.join(", ")}`;
  return { ...applied, filter, rules: [...describeFilter(filter, applied.panels), note] };
}
