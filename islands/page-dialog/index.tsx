import { useEffect } from "react";
import { FAULT } from "../../contract/account_rules.ts";

/** Improves the dialog that the server sent open: makes it modal, and keeps the address true once it closes. */
export default function DialogBehaviour(): null {
  useEffect(() => {
    const dialog = document.querySelector<HTMLDialogElement>(".page-dialog[open]");
    if (!dialog) return;
    const focused = dialog.querySelector<HTMLElement>(":focus");
    dialog.removeAttribute("open");
    dialog.showModal();
    focused?.focus();
    dialog.addEventListener("close", () => history.replaceState(null, "", location.pathname));

    const form = dialog.querySelector("form")!;
    if (form.elements.namedItem("modules")) holdUntilComplete(form);
  }, []);
  return null;
}

function holdUntilComplete(form: HTMLFormElement): void {
  const button = form.querySelector<HTMLElement>("[type=submit]")!;
  const update = (): void => {
    const whyNot = whatIsMissing(new FormData(form));
    button.ariaDisabled = whyNot ? "true" : null;
    if (whyNot) button.dataset.tip = whyNot;
    else delete button.dataset.tip;
  };
  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => button.ariaDisabled && event.preventDefault());
  update();
}

function whatIsMissing(fields: FormData): string | undefined {
  const has = (name: string): boolean => String(fields.get(name) ?? "").trim() !== "";
  if (!has("workspace")) return "Enter the organisation's name.";
  if (!has("user1Email")) return "Enter the first user's e-mail.";
  if (!has("fastgen") && !has("vlassay")) return FAULT.module;
  return has("acceptTerms") ? undefined : FAULT.terms;
}
