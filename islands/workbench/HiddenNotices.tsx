import type { VNode } from "preact";
import { Notice } from "../../components/Notice.tsx";
import type { VariantPage } from "../../contract/api/variants.ts";
import { counted } from "../../contract/format.ts";
import { coordinates, variantName } from "../variant-grid/variant_words.ts";
import { useReview } from "./review.ts";

const NAMED = 5;

/** What the reviewer would otherwise not know is missing from the grid. */
export function HiddenNotices({ page }: { page: VariantPage }): VNode {
  const { focus } = useReview();
  const { hiddenPathogenic, hiddenPathogenicCount: count, preselectedWithoutCall } = page;
  return (
    <>
      {count > 0 && (
        <Notice tone="warning">
          <div class="row wrap">
            This filter hides {counted(count, "variant")}{" "}
            that ClinVar or your lab calls pathogenic or likely pathogenic:
            {hiddenPathogenic.slice(0, NAMED).map(({ variant, hiddenBy }) => (
              <button
                key={variant.callId}
                type="button"
                class="link"
                data-tip={`Hidden by: ${hiddenBy.join("; ")}`}
                onClick={() => focus(variant)}
              >
                {variantName(variant)}
              </button>
            ))}
            {count > NAMED && `and ${count - NAMED} more, which All Variants lists first.`}
          </div>
        </Notice>
      )}
      {preselectedWithoutCall.length > 0 && (
        <Notice tone="warning">
          Preselected earlier, but not called by the latest analysis:{" "}
          {preselectedWithoutCall.map(coordinates).join(", ")}.
        </Notice>
      )}
    </>
  );
}
