import type { VNode } from "preact";
import type { Option } from "../../components/fields.tsx";
import { MultiSelect } from "../../components/MultiSelect.tsx";
import { CLASSES, classLabel, CLINVAR_OTHER, clinvarLabel, NO_CLASS } from "../../contract/classes.ts";
import { CONSEQUENCE_IMPACT, CONSEQUENCES, consequenceWords, IMPACTS } from "../../contract/consequences.ts";
import { GENOTYPE_OPTIONS } from "../../contract/filter.ts";
import { TIER_CHOICES, tierLabel } from "../../contract/tiers.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { useReview } from "../workbench/review.ts";
import type { FilterState } from "../workbench/use_filter.ts";
import { fastgenLock } from "./fastgen_lock.ts";

const CLASS_OPTIONS = [...CLASSES.toReversed().map((value) => ({ value, label: classLabel(value) })), {
  value: NO_CLASS,
  label: "Not classified",
}];

const SELECTS = [
  { field: "impacts", label: "IMPACT", options: IMPACTS.map((value) => ({ value, label: value })) },
  {
    field: "consequences",
    label: "CONSEQUENCE",
    options: CONSEQUENCES.map((value) => ({
      value,
      label: consequenceWords(value),
      hint: CONSEQUENCE_IMPACT[value],
    })),
  },
  {
    field: "clinvar",
    label: "CLINVAR",
    options: [...CLASSES.toReversed(), CLINVAR_OTHER, NO_CLASS].map((value) => ({
      value,
      label: clinvarLabel(value),
    })),
  },
  {
    field: "tiers",
    label: "TIER",
    options: TIER_CHOICES.map((value) => ({ value, label: tierLabel(value) })),
  },
  { field: "acmgClasses", label: "ACMG", options: CLASS_OPTIONS },
  { field: "internalClasses", label: "Int. classes", options: CLASS_OPTIONS },
  {
    field: "zygosities",
    label: "GENOTYPE",
    options: GENOTYPE_OPTIONS.map((value) => ({ value, label: value })),
  },
] as const;

/** The rules that keep calls with one of some values. */
export function ChoiceRules({ filter: { rules, edit } }: { filter: FilterState }): VNode {
  const { project } = useReview();
  const hasTiers = project.analysisType === ANALYSIS_TYPE.somatic || rules.tiers.length > 0;
  return (
    <section>
      {SELECTS.filter(({ field }) => field !== "tiers" || hasTiers).map(({ field, label, options }) => {
        const all: readonly Option<string | number>[] = options;
        const chosen: (string | number)[] = rules[field];
        return (
          <MultiSelect
            key={field}
            label={label}
            placeholder="Any"
            maxChips={4}
            options={all}
            value={all.filter(({ value }) => chosen.includes(value))}
            onChange={(next) => edit({ [field]: next.map(({ value }) => value) })}
            {...field === "internalClasses" && fastgenLock(project, chosen)}
          />
        );
      })}
    </section>
  );
}
