import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Notice } from "../../components/Notice.tsx";
import type { VariantPage } from "../../contract/api/variants.ts";
import { useAction } from "../shared/use_action.ts";
import { coordinates } from "../variant-grid/variant_words.ts";
import { useReview } from "./review.ts";

export function LostPreselections({ page }: { page: VariantPage }): VNode | null {
  const { samples: [{ sampleId }], whyNot } = useReview();
  const { run, busy } = useAction();
  const { preselectedWithoutCall: variants, preselectedCnvsWithoutCall: cnvs } = page;
  if (variants.length + cnvs.length === 0) return null;
  return (
    <Notice tone="warning">
      <div class="row wrap">
        Preselected earlier, but not called by the latest analysis:{" "}
        {[...variants.map(coordinates), ...cnvs.map(({ label }) => label)].join(", ")}.
        <Button
          small
          busy={busy}
          whyNot={whyNot("preselect")}
          onClick={() =>
            run("PUT /preselect_vars", {
              sampleId,
              variantIds: variants.map(({ variantId }) => variantId),
              cnvIds: cnvs.map(({ cnvId }) => cnvId),
            })}
        >
          Remove from Preselected
        </Button>
      </div>
    </Notice>
  );
}
