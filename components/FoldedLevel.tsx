import { ChevronRight } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";

interface Props {
  /** The list that it was chosen from. */
  level: string;
  onUnfold: () => void;
  name: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A list folded to the one line that was chosen from it. */
export function FoldedLevel({ level, onUnfold, name, actions, children }: Props): VNode {
  return (
    <section class="folded-level" aria-label={name}>
      <button type="button" class="link" onClick={onUnfold}>{level}</button>
      <ChevronRight size={14} class="faint" />
      <h2 class="truncate">{name}</h2>
      {children}
      <div class="row push tight">{actions}</div>
    </section>
  );
}
