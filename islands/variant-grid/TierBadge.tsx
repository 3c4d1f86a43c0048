import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { classLabel } from "../../contract/classes.ts";
import { type AmpTier, shortTier, tierLabel } from "../../contract/tiers.ts";
import { TIER_TONES } from "./variant_words.ts";

export function TierBadge({ tier, long }: { tier: AmpTier | null; long?: boolean }): VNode {
  if (tier === null) return <span class="faint">{classLabel(null)}</span>;
  return <Badge tone={TIER_TONES[tier]}>{long ? tierLabel(tier) : shortTier(tier)}</Badge>;
}
