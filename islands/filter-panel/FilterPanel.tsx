import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Checkbox, NumberInput } from "../../components/fields.tsx";
import { useFormat } from "../../components/viewer.ts";
import { type ThresholdField, THRESHOLDS } from "../../contract/filter.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { useReview } from "../workbench/review.ts";
import type { FilterState } from "../workbench/use_filter.ts";
import { ChoiceRules } from "./ChoiceRules.tsx";
import { FamilyRules } from "./FamilyRules.tsx";
import { GeneRules } from "./GeneRules.tsx";
import { SavedFilters } from "./SavedFilters.tsx";
import { stepByArrow } from "./step_by_arrow.ts";

/** What a threshold starts from when it is first ticked. */
const STARTING_VALUES: Record<ThresholdField, number> = {
  depthMin: 20,
  vafMin: 20,
  projectFrequencyMax: 0.5,
  labFrequencyMax: 0.1,
  gnomadMax: 0.01,
  abq: 20,
};

/** Ticking the VAF must not sweep a tumour's small clones away. */
const SOMATIC_STARTING_VALUES = { ...STARTING_VALUES, depthMin: 100, vafMin: 1 };

const MEANINGS: Record<ThresholdField, string> = {
  depthMin: "Reads at the site",
  vafMin: "The percentage of reads with the variant",
  projectFrequencyMax: "The share of this project's samples that carry it, from 0 to 1",
  labFrequencyMax: "The share of your lab's patients that carry it, from 0 to 1",
  gnomadMax: "The highest population frequency in gnomAD, from 0 to 1",
  abq: "Mean base quality of the reads with the variant",
};

const VAF_MIN_OUTSIDE_FASTGEN = 1;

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
  const decimalMark = useFormat().decimal(0.5)[1];
  const isSomatic = project.analysisType === ANALYSIS_TYPE.somatic;
  const starting = isSomatic ? SOMATIC_STARTING_VALUES : STARTING_VALUES;
  return (
    <aside class="filter-panel" aria-label="Filter">
      <div class="filter-body">
        <SavedFilters filter={filter} />
        <FamilyRules filter={filter} />
        <section class="thresholds">
          {THRESHOLDS.map(({ field, flag, label, min, max, step }) => {
            const least = field === "vafMin" && project.app !== "fastras" ? VAF_MIN_OUTSIDE_FASTGEN : min;
            return (
              <div key={field}>
                <span data-tip={MEANINGS[field]}>
                  <Checkbox
                    label={label}
                    value={rules[flag]}
                    onChange={(on) => edit({ [flag]: on, [field]: rules[field] ?? starting[field] })}
                  />
                </span>
                <NumberInput
                  aria-label={`${label} value`}
                  disabled={!rules[flag]}
                  min={least}
                  max={max}
                  whole={field === "abq" || field === "depthMin"}
                  value={rules[field]}
                  onChange={(value) => value === null || edit({ [field]: value })}
                  onKeyDown={(event) => stepByArrow(event, { min: least, max, step }, decimalMark)}
                />
              </div>
            );
          })}
        </section>
        <GeneRules filter={filter} />
        <ChoiceRules filter={filter} />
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
          <p class="faint small">
            "Other" is any call that failed one of the caller's filters.{isSomatic &&
              " Tiers I and II count as known pathogenic."}
          </p>
        </section>
      </div>
      <footer>
        <Button small onClick={onClose}>SHOW VARIANTS</Button>
      </footer>
    </aside>
  );
}
