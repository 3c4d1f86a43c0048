import type { ApiClient } from "../../client/api_client.ts";
import type { VariantRow } from "../../contract/api/variants.ts";
import type { AmpTier } from "../../contract/tiers.ts";
import { tell } from "../shared/ask.tsx";
import { notify } from "../shared/notify.tsx";
import { useAction } from "../shared/use_action.ts";
import { useLeaveWarning } from "../shared/use_leave_warning.ts";
import type { ClassSlot, Review } from "./review.ts";

export interface Decisions {
  classify(rows: VariantRow[], slot: ClassSlot, value: number): Promise<boolean>;
  setTier(row: VariantRow, tier: AmpTier): Promise<boolean>;
  preselect(rows: VariantRow[], selected: boolean): Promise<boolean>;
  togglePreselected(row: VariantRow): Promise<boolean>;
  busy: boolean;
}

/** The reviewer's decisions, whether they come from a key, a button or a dialog. Each says whether it was made. */
export function useDecisions({ whyNot, queue }: Pick<Review, "whyNot" | "queue">): Decisions {
  const { attempt, busy } = useAction();
  useLeaveWarning(busy);

  const decide = <T>(
    send: (api: ApiClient) => Promise<T>,
    wanted: [VariantRow, boolean][] = [],
  ): Promise<boolean> =>
    queue.hold(wanted, async () => Boolean(await attempt((api) => queue.inTurn(() => send(api)))));

  async function interpret<T>(send: (api: ApiClient) => Promise<T>): Promise<boolean> {
    const refused = whyNot("classify");
    if (refused) notify(refused, "warning");
    return !refused && await decide(send);
  }

  const decisions: Decisions = {
    busy,
    classify: (rows, slot, value) =>
      interpret(async (api) => {
        const [{ sampleId }] = rows;
        const answer = await api.call("POST /change_interpretations", {
          sampleId,
          variants: rows.map((row) => ({ variantId: row.variantId, classVersion: queue.seenVersion(row) })),
          ...slot === "A" ? { classValueA: value } : { classValueB: value },
        });
        for (const one of answer.variants) if (one.changed) queue.noteOwnChange({ ...one, sampleId });
        return answer;
      }),
    setTier: (row, tier) =>
      interpret(async (api) => {
        const { sampleId, variantId } = row;
        const change = { sampleId, variantId, tier, classVersion: queue.seenVersion(row) };
        const answer = await api.call("POST /change_interpretation", change);
        if (answer.changed) queue.noteOwnChange({ ...answer, sampleId });
        return answer;
      }),
    async preselect(rows, selected) {
      const refused = whyNot("preselect");
      if (refused) await tell("Attention", refused);
      else if (rows.length === 0) await tell("Warning", "No variants are selected for the Preselect.");
      else {
        const input = { sampleId: rows[0].sampleId, variantIds: rows.map(({ variantId }) => variantId) };
        return await decide(
          (api) => api.call(selected ? "POST /preselect_vars" : "PUT /preselect_vars", input),
          rows.map((row) => [row, selected]),
        );
      }
      return false;
    },
    togglePreselected: (row) => decisions.preselect([row], !queue.isPreselected(row)),
  };
  return decisions;
}
