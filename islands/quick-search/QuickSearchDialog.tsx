import type { VNode } from "preact";
import { useEffect, useRef, useState } from "react";
import { Dialog } from "../../components/Dialog.tsx";
import { SearchInput } from "../../components/fields.tsx";
import { Notice } from "../../components/Notice.tsx";
import { SampleStatus } from "../../components/StatusBadge.tsx";
import { type Page, useMatches } from "./use_matches.ts";

export default function QuickSearchDialog({ pages, onClose }: { pages: Page[]; onClose: () => void }): VNode {
  const [text, setText] = useState("");
  const [cursor, setCursor] = useState(0);
  const { matches, pending, error } = useMatches(text.trim(), pages);
  const active = Math.min(cursor, matches.length - 1);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => list.current!.children[active]?.scrollIntoView({ block: "nearest" }), [active]);

  // Enter waits for the answer to what was typed: a match of an earlier text may be another patient.
  const [entered, setEntered] = useState(false);
  useEffect(() => {
    if (!entered || pending) return;
    setEntered(false);
    if (matches[active]) location.assign(matches[active].href);
  }, [entered, pending]);

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setCursor((active + step + matches.length) % matches.length || 0);
    else if (event.key === "Enter") setEntered(true);
    else if (event.key === "Escape") onClose();
    else return;
    event.preventDefault();
  }

  return (
    <Dialog title="Jump to" size="medium" onClose={onClose}>
      <SearchInput
        label="A sample, a patient, a project or a page"
        role="combobox"
        aria-expanded
        aria-controls="matches"
        aria-activedescendant={active < 0 ? undefined : `match-${active}`}
        autocomplete="off"
        maxLength={200}
        value={text}
        onChange={(text) => (setText(text), setCursor(0), setEntered(false))}
        onKeyDown={onKeyDown}
      />
      {error && <Notice tone="danger">{error}</Notice>}
      {!error && !pending && matches.length === 0 && <p class="faint" role="status">Nothing matches.</p>}
      <div ref={list} id="matches" class="matches" role="listbox" aria-label="Matches" aria-busy={pending}>
        {matches.map(({ icon: Icon, label, hint, status, href }, index) => (
          <a
            key={href}
            id={`match-${index}`}
            class="menu-item"
            role="option"
            aria-selected={index === active}
            data-active={index === active}
            href={href}
          >
            <Icon size={15} />
            <span class="truncate">{label}</span>
            {status !== undefined && <SampleStatus status={status} />}
            <small class="truncate">{hint}</small>
          </a>
        ))}
      </div>
    </Dialog>
  );
}
