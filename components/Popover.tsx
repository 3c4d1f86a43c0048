import { autoUpdate, computePosition, flip, offset, type Placement, shift, size } from "@floating-ui/dom";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "react";
import { Button, type ButtonProps } from "./Button.tsx";

/** Keeps a floating element beside its anchor and inside the window. Returns the function that stops it. */
export function float(anchor: Element, element: HTMLElement, placement: Placement): () => void {
  const limitHeight = size({
    padding: 8,
    apply: ({ availableHeight }) => element.style.setProperty("--room", `${availableHeight}px`),
  });
  const middleware = [offset(4), flip({ padding: 8 }), shift({ padding: 8 }), limitHeight];
  return autoUpdate(anchor, element, async () => {
    const { x, y } = await computePosition(anchor, element, { placement, strategy: "fixed", middleware });
    Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  });
}

export interface PopoverProps {
  /** The button that opens it. */
  trigger: ButtonProps;
  placement?: Placement;
  /** Rendered only while open. */
  children: (close: () => void) => ComponentChildren;
}

export function Popover({ trigger, placement = "bottom-end", children }: PopoverProps): VNode {
  const panel = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);
  const button = (): HTMLButtonElement => panel.current!.previousElementSibling as HTMLButtonElement;
  // The browser then handles toggling, Escape, clicks outside and the return of focus.
  useLayoutEffect(() => void (button().popoverTargetElement = panel.current), []);
  useLayoutEffect(() => open ? float(button(), panel.current!, placement) : undefined, [open]);
  return (
    <>
      <Button {...trigger} aria-expanded={open} />
      <div
        ref={panel}
        class="popover"
        popover="auto"
        onBeforeToggle={(event) => setOpen(event.newState === "open")}
      >
        {open && children(() => panel.current?.hidePopover())}
      </div>
    </>
  );
}
