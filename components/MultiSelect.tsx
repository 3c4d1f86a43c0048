import { Check, X } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "react";
import type { Option } from "./fields.tsx";
import { float } from "./Popover.tsx";

interface Props<T> {
  label: string;
  note?: string;
  value: Option<T>[];
  onChange: (value: Option<T>[]) => void;
  options: readonly Option<T>[];
  /** For options that come from a search. Without it, typing narrows `options` here. */
  onSearch?: (text: string) => void;
  /** Shown in place of an empty list. */
  emptyText?: string;
  placeholder?: string;
  /** Chosen values beyond this many are only counted. */
  maxChips?: number;
  disabled?: boolean;
}

export function MultiSelect<T extends string | number>(props: Props<T>): VNode {
  const {
    label,
    note,
    value,
    onChange,
    options,
    onSearch,
    emptyText = "Nothing matches",
    maxChips = Infinity,
  } = props;
  const [text, setText] = useState("");
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(0);
  const input = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const shown = onSearch
    ? options
    : options.filter((option) => option.label.toLowerCase().includes(text.toLowerCase()));
  const isChosen = (option: Option<T>): boolean => value.some((chosen) => chosen.value === option.value);

  useLayoutEffect(() => {
    if (!open) return;
    list.current!.showPopover();
    return float(input.current!.parentElement!, list.current!, "bottom-start");
  }, [open]);
  useLayoutEffect(() => list.current?.children[active]?.scrollIntoView({ block: "nearest" }), [active]);

  function search(typed: string): void {
    setText(typed);
    setActive(0);
    onSearch?.(typed);
  }

  function toggle(option: Option<T>): void {
    onChange(isChosen(option) ? value.filter((chosen) => chosen.value !== option.value) : [...value, option]);
    if (text) search("");
    if (onSearch) setOpen(false);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) open ? setActive((active + step + shown.length) % shown.length || 0) : setOpen(true);
    else if (event.key === "Enter") open && shown[active] && toggle(shown[active]);
    else if (event.key === "Escape" && open) setOpen(false);
    else if (event.key === "Backspace" && !text && value.length > 0) onChange(value.slice(0, -1));
    else return;
    event.preventDefault();
  }

  return (
    <div class="field">
      <span class="field-label">{label} {note && <small>{note}</small>}</span>
      <div class="input multi-select" aria-disabled={props.disabled} onClick={() => input.current!.focus()}>
        {value.slice(0, maxChips).map((option) => (
          <span key={option.value} class="chip">
            <span class="truncate">{option.label}</span>
            <button
              type="button"
              aria-label={`Remove ${option.label}`}
              disabled={props.disabled}
              onClick={() => toggle(option)}
            >
              <X size={12} />
            </button>
          </span>
        ))}
        {value.length > maxChips && <span class="faint small">+ {value.length - maxChips} others</span>}
        <input
          ref={input}
          aria-label={label}
          autocomplete="off"
          disabled={props.disabled}
          placeholder={value.length === 0 ? props.placeholder : undefined}
          value={text}
          onInput={({ currentTarget }) => (search(currentTarget.value), setOpen(true))}
          onClick={() => setOpen(true)}
          // Text left behind would read as chosen.
          onBlur={() => (setOpen(false), text && search(""))}
          onKeyDown={onKeyDown}
        />
      </div>
      {open && (
        <div
          ref={list}
          class="popover options"
          popover="manual"
          role="listbox"
          aria-label={label}
          onMouseDown={keepFocus}
        >
          {shown.map((option, index) => (
            <div
              key={option.value}
              class="menu-item"
              role="option"
              aria-selected={isChosen(option)}
              data-active={index === active}
              onClick={() => toggle(option)}
            >
              <Check size={14} />
              <span class="truncate">{option.label}</span>
              {option.hint && <small>{option.hint}</small>}
            </div>
          ))}
          {shown.length === 0 && <h4>{emptyText}</h4>}
        </div>
      )}
    </div>
  );
}

function keepFocus(event: Event): void {
  event.preventDefault();
}
