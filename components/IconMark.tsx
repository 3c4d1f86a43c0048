import type { LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import type { Tone } from "./tone.ts";

/** An icon whose tooltip says what it means. */
export function IconMark({ icon: Icon, tone, text }: { icon: LucideIcon; tone: Tone; text: string }): VNode {
  return (
    <span class="icon-mark" data-tone={tone} role="img" aria-label={text} data-tip={text} tabIndex={0}>
      <Icon size={14} />
    </span>
  );
}
