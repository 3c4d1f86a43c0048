import type { VNode } from "preact";
import { Checkbox } from "../../components/fields.tsx";
import { FAMILY_RULE_LABELS, FAMILY_RULES, rulesOfKind } from "../../contract/family_analysis.ts";
import { useReview } from "../workbench/review.ts";
import type { FilterState } from "../workbench/use_filter.ts";

/** The rules that the sample's family or pair can answer, and any other that the filter holds. */
export function FamilyRules({ filter: { rules, edit } }: { filter: FilterState }): VNode | null {
  const chosen = rules.familyRules;
  const offered = [...useReview().families.flatMap(({ kind }) => rulesOfKind(kind)), ...chosen];
  if (offered.length === 0) return null;
  return (
    <section role="group" aria-label="Inheritance">
      <span class="field-label">INHERITANCE</span>
      {FAMILY_RULES.filter((rule) => offered.includes(rule)).map((rule) => (
        <Checkbox
          key={rule}
          label={FAMILY_RULE_LABELS[rule]}
          value={chosen.includes(rule)}
          onChange={(on) =>
            edit({ familyRules: FAMILY_RULES.filter((one) => one === rule ? on : chosen.includes(one)) })}
        />
      ))}
      <p class="faint small">A variant shows if it may fit any ticked pattern.</p>
    </section>
  );
}
