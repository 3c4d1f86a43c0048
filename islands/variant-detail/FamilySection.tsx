import type { VNode } from "preact";
import type { FamilyCall } from "../../contract/api/family_call.ts";
import type { VariantRow } from "../../contract/api/variants.ts";
import { describeMark, describeMember } from "../../contract/family_analysis.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { useReview } from "../workbench/review.ts";
import { Section } from "./Section.tsx";

export function FamilySection({ row, family }: { row: VariantRow; family: FamilyCall }): VNode {
  const { project, focus } = useReview();
  return (
    <Section title={project.analysisType === ANALYSIS_TYPE.somatic ? "Matched normal" : "Family"}>
      {family.marks.length > 0 && (
        <p>
          <strong>{family.marks.map(describeMark).join(", ")}</strong>
        </p>
      )}
      {family.relatives.map((member) => <p key={member.sampleId}>{describeMember(member)}</p>)}
      {family.partners.length > 0 && (
        <p class="row wrap">
          Pairs with
          {family.partners.map(({ variantId, label, certain }) => (
            <button
              key={variantId}
              type="button"
              class="link mono"
              onClick={() => focus({ sampleId: row.sampleId, variantId })}
            >
              {label}
              {!certain && " (possible)"}
            </button>
          ))}
        </p>
      )}
    </Section>
  );
}
