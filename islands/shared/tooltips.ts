import { float } from "../../components/Popover.tsx";

const DELAY_MS = 500;

let installed = false;

/** Shows the `data-tip` of whatever the pointer rests on or the keyboard reaches. */
export function installTooltips(): void {
  if (installed) return;
  installed = true;
  const tooltip = Object.assign(document.createElement("div"), {
    className: "tooltip",
    popover: "manual",
    role: "tooltip",
  });
  let owner: HTMLElement | null = null;
  let hide = (): void => {};

  function follow(next: HTMLElement | null): void {
    if (next === owner) return;
    hide();
    owner = next;
    if (!next) return;
    let stop: (() => void) | undefined;
    const timer = setTimeout(() => {
      if (!next.isConnected || !next.dataset.tip) return;
      tooltip.textContent = next.dataset.tip;
      document.body.append(tooltip);
      tooltip.showPopover();
      stop = float(next, tooltip, "top");
    }, DELAY_MS);
    hide = () => {
      clearTimeout(timer);
      stop?.();
      tooltip.remove();
    };
  }

  const tipOf = (target: EventTarget | null): HTMLElement | null =>
    (target as Element).closest?.("[data-tip]") ?? null;
  addEventListener("pointerover", ({ target }) => follow(tipOf(target)));
  addEventListener("keyup", ({ key, target }) => follow(key === "Tab" ? tipOf(target) : null));
  addEventListener("pointerdown", () => hide());
}
