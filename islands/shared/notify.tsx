import { X } from "lucide-preact";
import { render } from "preact";
import { Button } from "../../components/Button.tsx";
import { Notice } from "../../components/Notice.tsx";
import type { Tone } from "../../components/tone.ts";

const SHOWN_MS = 5000;
const MOST = 3;
const KEPT = "readout_message";

let toasts: { message: string; tone: Tone }[] = [];
let holder: HTMLElement | undefined;

/** Shows a short message at the top of the window. */
export function notify(message: string, tone: Tone = "danger"): void {
  const toast = { message, tone };
  // Good news replaces the last; a refusal stays until it has been read.
  const isOutdated = (other: typeof toast): boolean =>
    other.message === message || (tone === "success" && other.tone === tone);
  show([...toasts.filter((other) => !isOutdated(other)), toast].slice(-MOST));
  // A long refusal takes longer to read.
  setTimeout(() => show(toasts.filter((other) => other !== toast)), Math.max(SHOWN_MS, message.length * 60));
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

function show(next: typeof toasts): void {
  toasts = next;
  holder ??= Object.assign(document.createElement("div"), { className: "toasts", popover: "manual" });
  render(
    toasts.map((toast) => (
      <Notice
        key={toast.message}
        tone={toast.tone}
        actions={
          <Button
            small
            variant="plain"
            icon={X}
            tip="Dismiss"
            onClick={() => show(toasts.filter((one) => one !== toast))}
          />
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
