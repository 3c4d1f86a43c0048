import { Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import type { VariantRow } from "../../contract/api/variants.ts";
import { AMP_TIERS, type AmpTier, shortTier, TIER_MEANINGS, tierLabel } from "../../contract/tiers.ts";
import { notify } from "../shared/notify.tsx";
import { useAction } from "../shared/use_action.ts";
import { useLeaveWarning } from "../shared/use_leave_warning.ts";
import { TIER_TONES } from "../variant-grid/variant_words.ts";
import { useReview } from "../workbench/review.ts";

export function TierRow({ row }: { row: VariantRow }): VNode {
  const { sampleId, variantId, tierUser, tierNote } = row;
  const { queue, open, whyNot } = useReview();
  const { attempt, busy } = useAction();
  useLeaveWarning(busy);
  const refused = whyNot("classify");

  function set(tier: AmpTier): unknown {
    if (refused) return notify(refused, "warning");
    return attempt((api) =>
      queue.inTurn(async () => {
        const classVersion = queue.seenVersion(row);
        const answer = await api.call("POST /change_interpretation", {
          sampleId,
          variantId,
          classVersion,
          tier,
        });
        if (answer.changed) queue.noteOwnChange({ ...answer, sampleId });
        return answer;
      })
    );
  }

  return (
    <div class="class-row" role="group" aria-label="AMP/ASCO/CAP tier">
      <span class="tier-name soft small">Tier</span>
      <div class="class-choice">
        {AMP_TIERS.map((tier) => (
          <button
            key={tier}
            type="button"
            data-tone={TIER_TONES[tier]}
            data-tip={refused ?? TIER_MEANINGS[tier]}
            aria-pressed={tier === row.tier}
            aria-disabled={refused ? true : undefined}
            onClick={() => tier === row.tier || set(tier)}
          >
            <span aria-hidden="true">{shortTier(tier)}</span>
            <span class="visually-hidden">{tierLabel(tier)}</span>
          </button>
        ))}
      </div>
      <Button
        small
        variant="plain"
        icon={Pencil}
        tip="Change the tier with a note"
        onClick={() => open({ kind: "class", row, tab: "tier" })}
      />
      {row.tier && (
        <p class="soft small prose">{tierLabel(row.tier)}, by {tierUser}{tierNote && `: ${tierNote}`}</p>
      )}
    </div>
  );
}
