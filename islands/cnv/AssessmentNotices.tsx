import type { VNode } from "preact";
import { Notice } from "../../components/Notice.tsx";
import type { VariantPage } from "../../contract/api/variants.ts";
import type { CnvAssessment } from "../../contract/cnv.ts";
import { useReview } from "../workbench/review.ts";

export type Assessments = NonNullable<VariantPage["cnvAssessments"]>;

/** Why the table may lack a CNV. Samples of which the same is to be said share a notice. */
export function AssessmentNotices({ assessments }: { assessments: Assessments }): VNode {
  const { samples } = useReview();
  const said = assessments.flatMap((one) => cautions(one).map((text) => ({ text, sampleId: one.sampleId })));
  return (
    <>
      {[...Map.groupBy(said, ({ text }) => text)].map(([text, about]) => (
        <Notice key={text} tone="warning">
          {samples.length > 1 && (
            <strong>
              {samples.filter((sample) => about.some(({ sampleId }) => sampleId === sample.sampleId))
                .map(({ sampleName }) => sampleName).join(", ")}:{" "}
            </strong>
          )}
          {text}
        </Notice>
      ))}
    </>
  );
}

function cautions({ assessed, pending, reason, warnings }: CnvAssessment): string[] {
  if (!assessed) return [`Copy number was not assessed. ${reason}`, ...warnings];
  return [...pending ? ["The CNV analysis is running again, so these results may change."] : [], ...warnings];
}
