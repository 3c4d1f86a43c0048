import { Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import type { VariantRow } from "../../contract/api/variants.ts";
import { AMP_TIERS, shortTier, TIER_MEANINGS, tierLabel } from "../../contract/tiers.ts";
import { TIER_TONES } from "../variant-grid/variant_words.ts";
import { useReview } from "../workbench/review.ts";
import { useDecisions } from "../workbench/use_decisions.ts";
import { ChoiceButtons } from "./ChoiceButtons.tsx";

const OPTIONS = AMP_TIERS.map((value) => ({
  value,
  short: shortTier(value),
  label: tierLabel(value),
  tip: TIER_MEANINGS[value],
  tone: TIER_TONES[value],
}));

export function TierRow({ row }: { row: VariantRow }): VNode {
  const { tierUser, tierNote } = row;
  const review = useReview();
  const { setTier } = useDecisions(review);
  return (
    <div class="class-row" role="group" aria-label="AMP/ASCO/CAP tier">
      <span class="tier-name soft small">Tier</span>
      <ChoiceButtons
        options={OPTIONS}
        value={row.tier}
        whyNot={review.whyNot("classify")}
        onChoose={(tier) => setTier(row, tier)}
      />
      <Button
        small
        variant="plain"
        icon={Pencil}
        tip="Change the tier with a note"
        onClick={() => review.open({ kind: "class", row, tab: "tier" })}
      />
      {row.tier && (
        <p class="soft small prose">{tierLabel(row.tier)}, by {tierUser}{tierNote && `: ${tierNote}`}</p>
      )}
    </div>
  );
}
