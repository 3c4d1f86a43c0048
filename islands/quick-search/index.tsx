import { Search } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "react";
import { Button } from "../../components/Button.tsx";
import { DialogHost, useDialogs } from "../shared/dialog_host.tsx";
import type { Page } from "./use_matches.ts";

/** Finds a sample, a patient, a project or a page from anywhere. */
export default function QuickSearch({ pages }: { pages: Page[] }): VNode {
  return (
    <DialogHost>
      <Trigger pages={pages} />
    </DialogHost>
  );
}

function Trigger({ pages }: { pages: Page[] }): VNode {
  const openDialog = useDialogs();
  const open = (): Promise<void> => openDialog(() => import("./QuickSearchDialog.tsx"), { pages });
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (!document.querySelector("dialog[open]")) open();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
  return (
    <Button variant="plain" icon={Search} aria-keyshortcuts="Control+K Meta+K" onClick={open}>
      Jump to <kbd aria-hidden="true">Ctrl K</kbd>
    </Button>
  );
}
