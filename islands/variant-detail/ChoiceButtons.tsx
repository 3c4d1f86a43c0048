import type { VNode } from "preact";
import type { Tone } from "../../components/tone.ts";

interface Props<Value> {
  options: { value: Value; short: string; label: string; tip: string; tone: Tone }[];
  value: Value | null;
  whyNot?: string;
  onChoose: (value: Value) => void;
}

/** Classes or tiers side by side, set with one click. */
export function ChoiceButtons<Value>({ options, value: chosen, whyNot, onChoose }: Props<Value>): VNode {
  return (
    <div class="class-choice">
      {options.map(({ value, short, label, tip, tone }) => (
        <button
          key={short}
          type="button"
          data-tone={tone}
          data-tip={whyNot ?? tip}
          aria-pressed={value === chosen}
          aria-disabled={whyNot ? true : undefined}
          onClick={() => value === chosen || onChoose(value)}
        >
          <span aria-hidden="true">{short}</span>
          <span class="visually-hidden">{label}</span>
        </button>
      ))}
    </div>
  );
}
