import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Tone } from "./tone.ts";

const ICONS: Partial<Record<Tone, LucideIcon>> = {
  danger: CircleAlert,
  warning: TriangleAlert,
  success: CircleCheck,
};

interface Props {
  tone?: Tone;
  /** Buttons at the far end. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Notice({ tone = "info", actions, children }: Props): VNode {
  const Icon = ICONS[tone] ?? Info;
  return (
    <div class="notice" data-tone={tone} role={tone === "danger" ? "alert" : "status"}>
      <Icon size={15} />
      <div class="prose">{children}</div>
      {actions && <div class="row push">{actions}</div>}
    </div>
  );
}
