import type { VNode } from "preact";
import { Notice } from "../../components/Notice.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { VariantPage } from "../../contract/api/variants.ts";
import { counted } from "../../contract/format.ts";
import { briefRule } from "../../contract/local_rule.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { variantName } from "../variant-grid/variant_words.ts";
import { useReview } from "./review.ts";

const NAMED = 5;

/** What the reviewer would otherwise not know is missing from the grid. */
export function HiddenPathogenic({ page }: { page: VariantPage }): VNode | null {
  const { project, focus } = useReview();
  const format = useFormat();
  const { hiddenPathogenic, hiddenPathogenicCount: count } = page;
  if (count === 0) return null;
  return (
    <Notice tone="warning">
      <div class="row wrap">
        This filter hides {counted(count, "variant")}{" "}
        that ClinVar or your lab calls pathogenic or likely
        pathogenic{project.analysisType === ANALYSIS_TYPE.somatic &&
          ", or that your lab has put in tier I or II"}:
        {hiddenPathogenic.slice(0, NAMED).map(({ variant, hiddenBy }) => (
          <button
            key={variant.callId}
            type="button"
            class="link"
            data-tip={`Hidden by: ${briefRule(hiddenBy.join("; "), format)}`}
            onClick={() => focus(variant)}
          >
            {variantName(variant)}
          </button>
        ))}
        {count > NAMED && `and ${count - NAMED} more, which the Known pathogenic filter lists.`}
      </div>
    </Notice>
  );
}
