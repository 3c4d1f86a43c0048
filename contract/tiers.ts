/** The AMP/ASCO/CAP tiers of a somatic variant, with the evidence levels of I and II. The strongest come first. */
export const AMP_TIERS = ["IA", "IB", "IIC", "IID", "III", "IV"] as const;
export type AmpTier = typeof AMP_TIERS[number];

/** In a change, clears the tier. In a filter, stands for the calls that have none. */
export const NO_TIER = "none";

export const TIER_CHOICES = [...AMP_TIERS, NO_TIER] as const;
export type TierChoice = typeof TIER_CHOICES[number];

/** These are never hidden in silence. */
export const SIGNIFICANT_TIERS: readonly AmpTier[] = ["IA", "IB", "IIC", "IID"];

/** Room for the tumour type, the therapy and the source. */
export const MAX_TIER_NOTE = 500;

export const TIER_MEANINGS: Record<AmpTier, string> = {
  IA: "Strong clinical significance: an approved therapy or a professional guideline for this tumour type",
  IB: "Strong clinical significance: well-powered studies with expert consensus",
  IIC:
    "Potential clinical significance: a therapy for another tumour type, a trial, or several small studies",
  IID: "Potential clinical significance: preclinical studies or a few case reports",
  III: "Unknown clinical significance",
  IV: "Benign or likely benign",
};

/** `I-A`, `III`. */
export function shortTier(tier: AmpTier): string {
  return tier.replace(/[A-D]$/, "-$&");
}

/** `Tier I, level A`, `Tier III`. */
export function tierLabel(tier: TierChoice | null): string {
  return tier === null || tier === NO_TIER ? "No tier" : `Tier ${tier.replace(/[A-D]$/, ", level $&")}`;
}
