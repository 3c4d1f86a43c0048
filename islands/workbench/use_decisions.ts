import type { VariantRow } from "../../contract/api/variants.ts";
import { SELECTION_STATE } from "../../contract/variant_grid.ts";
import { tell } from "../shared/ask.tsx";
import { notify } from "../shared/notify.tsx";
import { useAction } from "../shared/use_action.ts";
import type { ClassSlot, Review } from "./review.ts";

export interface Decisions {
  classify(rows: VariantRow[], slot: ClassSlot, value: number, description?: string): Promise<boolean>;
  preselect(rows: VariantRow[], selected: boolean): Promise<boolean>;
  togglePreselected(row: VariantRow): Promise<boolean>;
  busy: boolean;
}

/** The reviewer's decisions, whether they come from a key, a button or a dialog. Each says whether it was made. */
export function useDecisions({ whyNot }: Pick<Review, "whyNot">): Decisions {
  const { run, busy } = useAction();

  const decisions: Decisions = {
    busy,
    async classify(rows, slot, value, description) {
      const refused = whyNot("classify");
      if (refused) notify(refused, "warning");
      return !refused && Boolean(
        await run("POST /change_interpretations", {
          sampleId: rows[0].sampleId,
          variants: rows.map(({ variantId, classVersion }) => ({ variantId, classVersion })),
          ...slot === "A"
            ? { classValueA: value, descriptionA: description }
            : { classValueB: value, descriptionB: description },
        }),
      );
    },
    async preselect(rows, selected) {
      const refused = whyNot("preselect");
      if (refused) await tell("Attention", refused);
      else if (rows.length === 0) await tell("Warning", "No variants are selected for the Preselect.");
      else {
        const input = { sampleId: rows[0].sampleId, variantIds: rows.map(({ variantId }) => variantId) };
        return Boolean(await run(selected ? "POST /preselect_vars" : "PUT /preselect_vars", input));
      }
      return false;
    },
    togglePreselected: (row) => decisions.preselect([row], row.selectionState === SELECTION_STATE.none),
  };
  return decisions;
}
