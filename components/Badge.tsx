import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Tone } from "./tone.ts";

interface Props {
  tone?: Tone;
  icon?: LucideIcon;
  tip?: string;
  children: ComponentChildren;
}

export function Badge({ tone = "neutral", icon: Icon, tip, children }: Props): VNode {
  return (
    <span class="badge" data-tone={tone} data-tip={tip}>
      {Icon && <Icon size={12} />}
      {children}
    </span>
  );
}
