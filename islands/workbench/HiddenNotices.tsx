import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Notice } from "../../components/Notice.tsx";
import type { VariantPage } from "../../contract/api/variants.ts";
import { counted } from "../../contract/format.ts";
import { useAction } from "../shared/use_action.ts";
import { coordinates, variantName } from "../variant-grid/variant_words.ts";
import { useReview } from "./review.ts";

const NAMED = 5;

/** What the reviewer would otherwise not know is missing from the grid. */
export function HiddenNotices({ page }: { page: VariantPage }): VNode {
  const { focus, whyNot } = useReview();
  const { run, busy } = useAction();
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
            {count > NAMED && `and ${count - NAMED} more, which the Known pathogenic filter lists.`}
          </div>
        </Notice>
      )}
      {preselectedWithoutCall.length > 0 && (
        <Notice tone="warning">
          <div class="row wrap">
            Preselected earlier, but not called by the latest analysis:{" "}
            {preselectedWithoutCall.map(coordinates).join(", ")}.
            <Button
              small
              busy={busy}
              whyNot={whyNot("preselect")}
              onClick={() =>
                run("PUT /preselect_vars", {
                  sampleId: preselectedWithoutCall[0].sampleId,
                  variantIds: preselectedWithoutCall.map(({ variantId }) => variantId),
                })}
            >
              Remove from Preselected
            </Button>
          </div>
        </Notice>
      )}
    </>
  );
}
