import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "react";
import { Button } from "./Button.tsx";

export interface DialogProps {
  title: string;
  subtitle?: ComponentChildren;
  size?: "small" | "medium" | "large" | "huge";
  /** Escape and the close button ask; the owner closes by no longer rendering the dialog. */
  onClose: () => void;
  /** Makes the dialog a form, for Enter and a `type="submit"` button. */
  onSubmit?: () => void;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

const FIRST_FIELD = "[autofocus], .dialog-body :is(input, select, textarea):enabled:not(.pagination *)";

export function Dialog(
  { title, subtitle, size = "small", onClose, onSubmit, footer, children }: DialogProps,
): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    element.querySelector<HTMLElement>(FIRST_FIELD)?.focus();
    return () => element.close();
  }, []);

  const Frame = onSubmit ? "form" : "div";
  return (
    <dialog
      ref={dialog}
      class="dialog"
      data-size={size}
      aria-label={title}
      onCancel={(event) => {
        // A dismissed file picker also sends this event.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      // A browser closes on a second Escape whatever the page says.
      onClose={({ currentTarget }) => currentTarget.isConnected && currentTarget.showModal()}
    >
      <Frame
        class="dialog-frame"
        tabIndex={-1}
        onSubmit={(event: Event) => {
          event.preventDefault();
          event.stopPropagation();
          onSubmit?.();
        }}
      >
        <header>
          <div class="stack tight">
            <h2>{title}</h2>
            {subtitle && <div class="soft">{subtitle}</div>}
          </div>
          <Button variant="plain" icon={X} tip="Close" onClick={onClose} />
        </header>
        <div class="dialog-body stack">{children}</div>
        {footer && <footer>{footer}</footer>}
      </Frame>
    </dialog>
  );
}
