import type { VNode } from "preact";
import type { Tone } from "./tone.ts";

interface Props {
  /** The same in words. */
  label: string;
  /** Each part's share of the whole bar, 0 to 1. */
  parts: { share: number; tone: Tone }[];
}

/** A thin bar, for progress or for how a whole is made up. */
export function Meter({ label, parts }: Props): VNode {
  return (
    <span class="meter" role="img" aria-label={label} data-tip={label}>
      {parts.map(({ share, tone }, index) => (
        <span key={index} data-tone={tone} style={{ width: `${share * 100}%` }} />
      ))}
    </span>
  );
}
