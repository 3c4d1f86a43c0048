import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";

interface Props {
  icon: LucideIcon;
  title: string;
  /** It is all that the page holds. */
  page?: boolean;
  /** What to do next. */
  children?: ComponentChildren;
}

export function EmptyState({ icon: Icon, title, page, children }: Props): VNode {
  const Heading = page ? "h1" : "h3";
  return (
    <div class="empty-state">
      <Icon size={22} />
      <Heading>{title}</Heading>
      {children}
    </div>
  );
}
