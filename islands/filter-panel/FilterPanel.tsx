import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Checkbox, NumberInput, type Option } from "../../components/fields.tsx";
import { MultiSelect } from "../../components/MultiSelect.tsx";
import { CLASSES, classLabel, CLINVAR_OTHER, clinvarLabel, NO_CLASS } from "../../contract/classes.ts";
import { CONSEQUENCE_IMPACT, CONSEQUENCES, consequenceWords, IMPACTS } from "../../contract/consequences.ts";
import { GENOTYPE_OPTIONS, type ThresholdField, THRESHOLDS } from "../../contract/filter.ts";
import { useReview } from "../workbench/review.ts";
import type { FilterState } from "../workbench/use_filter.ts";
import { GeneRules } from "./GeneRules.tsx";
import { SavedFilters } from "./SavedFilters.tsx";

/** What a threshold starts from when it is first ticked. */
const STARTING_VALUES: Record<ThresholdField, number> = {
  depthMin: 20,
  vafMin: 20,
  projectFrequencyMax: 0.5,
  labFrequencyMax: 0.1,
  gnomadMax: 0.01,
  abq: 20,
};

const VAF_MIN_OUTSIDE_FASTGEN = 1;

const TIERS = [...CLASSES.toReversed().map((value) => ({ value, label: classLabel(value) })), {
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
  { field: "acmgClasses", label: "ACMG", options: TIERS },
  { field: "internalClasses", label: "Int. classes", options: TIERS },
  {
    field: "zygosities",
    label: "GENOTYPE",
    options: GENOTYPE_OPTIONS.map((value) => ({ value, label: value })),
  },
] as const;

const SWITCHES = [
  ["showSynonymous", "Synonymous variants"],
  ["showHomopolymers", "Show homopolymers"],
  ["showRepeats", "Show repeats"],
  ["showOther", "Show other"],
  ["splitMnv", "Split MNV"],
  ["keepPathogenic", "Always show known pathogenic"],
] as const;

/** Every change shows in the grid at once. */
export function FilterPanel({ filter, onClose }: { filter: FilterState; onClose: () => void }): VNode {
  const { rules, edit } = filter;
  const { project } = useReview();
  return (
    <aside class="filter-panel" aria-label="Filter">
      <div class="filter-body">
        <SavedFilters filter={filter} />
        <section class="thresholds">
          {THRESHOLDS.map(({ field, flag, label, min, max }) => (
            <div key={field}>
              <Checkbox
                label={label}
                value={rules[flag]}
                onChange={(on) => edit({ [flag]: on, [field]: rules[field] ?? STARTING_VALUES[field] })}
              />
              <NumberInput
                aria-label={`${label} value`}
                disabled={!rules[flag]}
                min={field === "vafMin" && project.app !== "fastras" ? VAF_MIN_OUTSIDE_FASTGEN : min}
                max={max}
                whole={field === "abq" || field === "depthMin"}
                value={rules[field]}
                onChange={(value) => value === null || edit({ [field]: value })}
              />
            </div>
          ))}
        </section>
        <GeneRules filter={filter} />
        <section>
          {SELECTS.map(({ field, label, options }) => {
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
              />
            );
          })}
        </section>
        <section>
          {SWITCHES.map(([field, label]) => (
            <Checkbox
              key={field}
              toggle
              label={label}
              value={rules[field]}
              onChange={(on) => edit({ [field]: on })}
            />
          ))}
          <p class="faint small">"Other" is any call that failed one of the caller's filters.</p>
        </section>
      </div>
      <footer>
        <Button small onClick={onClose}>SHOW VARIANTS</Button>
      </footer>
    </aside>
  );
}
