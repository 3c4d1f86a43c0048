import type { VNode } from "preact";

/** Text in a column that grows: cut where there is no room, and whole in its tip. */
export function CutText({ text, soft }: { text: string | null; soft?: boolean }): VNode {
  return <span class={soft ? "truncate soft" : "truncate"} data-tip={text || undefined}>{text}</span>;
}
