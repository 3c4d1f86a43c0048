import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { Popover, type PopoverProps } from "./Popover.tsx";
import type { Tone } from "./tone.ts";

/** A popover of `MenuItem`s, with `<hr>` and `<h4>` between them. Arrow keys move; choosing closes it. */
export function Menu(
  { children, ...popover }: Omit<PopoverProps, "children"> & { children: ComponentChildren },
): VNode {
  return (
    <Popover {...popover}>
      {(close) => (
        <div
          ref={focusWhenShown}
          class="menu"
          tabIndex={-1}
          onKeyDown={moveFocus}
          onClick={({ target }) => (target as Element).closest(".menu-item:not([aria-disabled])") && close()}
        >
          {children}
        </div>
      )}
    </Popover>
  );
}

function focusWhenShown(menu: HTMLElement | null): void {
  requestAnimationFrame(() => menu?.focus({ preventScroll: true, focusVisible: false }));
}

function moveFocus(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const items = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(".menu-item")];
  const index = items.indexOf(document.activeElement as HTMLElement);
  items.at((index < 0 ? Math.min(step, 0) : index + step) % items.length)?.focus();
}

interface ItemProps {
  icon?: LucideIcon;
  tone?: Tone;
  /** Quiet text at the far end. */
  hint?: ComponentChildren;
  whyNot?: string | false;
  onClick?: () => void;
  href?: string;
  /** Opens `href` in a new tab. */
  newTab?: boolean;
  children: ComponentChildren;
}

export function MenuItem(
  { icon: Icon, tone, hint, whyNot, onClick, href, newTab, children }: ItemProps,
): VNode {
  const content = (
    <>
      {Icon && <Icon size={15} />}
      {children}
      {hint && <small>{hint}</small>}
    </>
  );
  if (whyNot) {
    return <button type="button" class="menu-item" aria-disabled data-tip={whyNot}>{content}</button>;
  }
  if (href) {
    return (
      <a class="menu-item" href={href} target={newTab ? "_blank" : undefined} rel="noreferrer">{content}</a>
    );
  }
  return <button type="button" class="menu-item" data-tone={tone} onClick={onClick}>{content}</button>;
}
