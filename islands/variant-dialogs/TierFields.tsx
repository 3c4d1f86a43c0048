import type { VNode } from "preact";
import { Field, TextArea } from "../../components/fields.tsx";
import type { VariantRow } from "../../contract/api/variants.ts";
import {
  MAX_TIER_NOTE,
  NO_TIER,
  TIER_CHOICES,
  TIER_MEANINGS,
  type TierChoice,
  tierLabel,
} from "../../contract/tiers.ts";
import { TierBadge } from "../variant-grid/TierBadge.tsx";

export interface TierDraft {
  tier: TierChoice;
  tierNote: string;
}

interface Props {
  row: VariantRow;
  value: TierDraft;
  onChange: (value: TierDraft) => void;
  disabled: boolean;
}

export function TierFields({ row, value, onChange, disabled }: Props): VNode {
  return (
    <>
      <fieldset class="tier-options" aria-label="AMP/ASCO/CAP tier" disabled={disabled}>
        {TIER_CHOICES.map((tier) => (
          <label key={tier}>
            <span class="checkbox">
              <input
                type="radio"
                name="tier"
                checked={tier === value.tier}
                onChange={() => onChange({ ...value, tier })}
              />
              {tier === NO_TIER ? tierLabel(tier) : <TierBadge tier={tier} long />}
            </span>
            {tier !== NO_TIER && <span class="soft small">{TIER_MEANINGS[tier]}</span>}
          </label>
        ))}
      </fieldset>
      {row.tier && (
        <p class="soft small prose">
          Now {tierLabel(row.tier)}, by {row.tierUser}
          {row.tierNote && `: ${row.tierNote}`}
        </p>
      )}
      <Field
        label="Note"
        note={`${value.tierNote.length} / ${MAX_TIER_NOTE}`}
        hint="Name the tumour type and the evidence: the tier shows in every somatic sample with this variant."
      >
        <TextArea
          rows={2}
          value={value.tierNote}
          onChange={(tierNote) => onChange({ ...value, tierNote })}
          maxLength={MAX_TIER_NOTE}
          disabled={disabled}
        />
      </Field>
    </>
  );
}
