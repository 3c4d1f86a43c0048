import { X } from "lucide-preact";
import { render, type VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Notice } from "../../components/Notice.tsx";
import type { Tone } from "../../components/tone.ts";

const SHOWN_MS = 5000;
const MOST = 3;
const KEPT = "readout_message";

interface Toast {
  message: string;
  tone: Tone;
  action?: VNode;
}

let toasts: Toast[] = [];
let holder: HTMLElement | undefined;

/** Shows a short message at the top of the window. One with an action stays until it is dismissed. */
export function notify(message: string, tone: Tone = "danger", action?: VNode): void {
  const toast = { message, tone, action };
  // Good news replaces the last; a refusal stays until it has been read.
  const isOutdated = (other: Toast): boolean =>
    other.message === message || (tone === "success" && other.tone === tone);
  show([...toasts.filter((other) => !isOutdated(other)), toast].slice(-MOST));
  // A long refusal takes longer to read.
  if (!action) setTimeout(() => hide(toast), Math.max(SHOWN_MS, message.length * 60));
}

export function withdraw(message: string): void {
  toasts.filter((toast) => toast.message === message).forEach(hide);
}

/** Keeps a success message for the next page, when an action ends by leaving this one. */
export function notifyOnNextPage(message: string): void {
  sessionStorage.setItem(KEPT, message);
}

export function showKeptMessage(): void {
  const message = sessionStorage.getItem(KEPT);
  sessionStorage.removeItem(KEPT);
  if (message) notify(message, "success");
}

function hide(toast: Toast): void {
  show(toasts.filter((other) => other !== toast));
}

function show(next: Toast[]): void {
  toasts = next;
  holder ??= Object.assign(document.createElement("div"), { className: "toasts", popover: "manual" });
  render(
    toasts.map((toast) => (
      <Notice
        key={toast.message}
        tone={toast.tone}
        actions={
          <>
            {toast.action}
            <Button small variant="plain" icon={X} tip="Dismiss" onClick={() => hide(toast)} />
          </>
        }
      >
        {toast.message}
      </Notice>
    )),
    holder,
  );
  // Adding it anew puts it above any open dialog.
  document.body.append(holder);
  if (toasts.length > 0) holder.showPopover();
}
