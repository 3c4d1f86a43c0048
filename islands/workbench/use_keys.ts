import { useEffect, useRef } from "react";

/** Runs single-key shortcuts, except while the user types or a dialog or popover is open. */
export function useKeys(actions: Record<string, () => unknown>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
      const typing = (event.composedPath()[0] as Element).matches?.(
        "input:not([type=checkbox]), textarea, select",
      );
      if (typing || document.querySelector("dialog[open], .popover:popover-open")) return;
      // By position, since the top row of a Czech keyboard gives letters.
      const key = /^Digit([1-5])$/.exec(event.code)?.[1] ?? event.key;
      if (!Object.hasOwn(latest.current, key)) return;
      event.preventDefault();
      // Holding a key down may move, but must not decide again and again.
      if (!event.repeat || key === "j" || key === "k") latest.current[key]();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
