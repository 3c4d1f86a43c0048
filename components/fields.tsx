import { Search } from "lucide-preact";
import type { ComponentChildren, InputHTMLAttributes, VNode } from "preact";
import { useState } from "react";
import { parseDecimal } from "../contract/format.ts";
import { useFormat } from "./viewer.ts";

interface FieldProps {
  label: string;
  /** Beside the label, as in "optional". */
  note?: string;
  /** Under the control. */
  hint?: ComponentChildren;
  /** Takes a whole row of a `.form-grid`. */
  wide?: boolean;
  children: ComponentChildren;
}

/** A label around one control. */
export function Field({ label, note, hint, wide, children }: FieldProps): VNode {
  return (
    <div class="field" data-wide={wide}>
      <label>
        <span class="field-label">{label} {note && <small>{note}</small>}</span>
        {children}
      </label>
      {hint && <small>{hint}</small>}
    </div>
  );
}

interface Controlled<T> {
  value: T;
  onChange: (value: T) => void;
}

type InputProps<T> =
  & Controlled<T>
  & Omit<InputHTMLAttributes<HTMLInputElement>, "value" | "onChange" | "min" | "max">;

export function TextInput({ onChange, ...rest }: InputProps<string>): VNode {
  return (
    <input
      class="input"
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
      {...rest as object}
    />
  );
}

export function TextArea(
  { onChange, ...rest }: Controlled<string> & {
    rows?: number;
    maxLength?: number;
    placeholder?: string;
    disabled?: boolean;
  },
): VNode {
  return (
    <textarea
      class="input"
      rows={3}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
      {...rest}
    />
  );
}

export function SearchInput({ label, ...rest }: InputProps<string> & { label: string }): VNode {
  return (
    <span class="search">
      <Search size={14} />
      <TextInput type="search" aria-label={label} placeholder={label} {...rest} />
    </span>
  );
}

/**
 * Takes either decimal mark. An empty field gives null; what is not a number in range is marked and not passed on.
 * In a form such text stays, and holds the form back. Elsewhere the field returns to what it held before.
 */
export function NumberInput(
  { value, onChange, min = -Infinity, max = Infinity, whole, ...rest }:
    & InputProps<number | null>
    & { min?: number; max?: number; whole?: boolean },
): VNode {
  const mark = useFormat().decimal(0.5)[1];
  const [draft, setDraft] = useState<{ text: string; fault: string; before: number | null }>();

  function edit(input: HTMLInputElement): void {
    const number = input.value.trim() === "" ? null : parseDecimal(input.value);
    const fits = number === null ||
      (number !== undefined && number >= min && number <= max && (!whole || Number.isInteger(number)));
    const range = [min > -Infinity && `from ${min}`, max < Infinity && `up to ${max}`].filter(Boolean).join(
      " ",
    );
    const fault = fits ? "" : `Enter a ${whole ? "whole " : ""}number ${range}`.trim();
    input.setCustomValidity(fault);
    setDraft({ text: input.value, fault, before: draft ? draft.before : value });
    if (fits) onChange(number);
  }

  return (
    <input
      class="input number"
      inputMode="decimal"
      value={draft?.text ?? String(value ?? "").replace(".", mark)}
      aria-invalid={draft?.fault ? true : undefined}
      data-tip={draft?.fault || undefined}
      onInvalid={({ currentTarget }) => currentTarget.closest("details")?.setAttribute("open", "")}
      onInput={({ currentTarget }) => edit(currentTarget)}
      onBlur={({ currentTarget }) => {
        // Or a click on Save would save 15, the last that fitted, for a typed 150.
        if (draft?.fault && currentTarget.form) return;
        if (draft?.fault) onChange(draft.before);
        currentTarget.setCustomValidity("");
        setDraft(undefined);
      }}
      {...rest as object}
    />
  );
}

export interface Option<T> {
  value: T;
  label: string;
  hint?: string;
}

interface SelectProps<T> {
  value: T | null;
  onChange: (value: T) => void;
  options: readonly Option<T>[];
  placeholder?: string;
  /** For one that is not inside a `Field`. */
  label?: string;
  disabled?: boolean;
}

export function Select<T>(
  { value, onChange, options, placeholder = "Choose…", label, disabled }: SelectProps<T>,
): VNode {
  const chosen = options.findIndex((option) => option.value === value);
  return (
    <select
      class="input"
      aria-label={label}
      disabled={disabled}
      value={chosen}
      onChange={({ currentTarget }) => onChange(options[Number(currentTarget.value)].value)}
    >
      {chosen < 0 && <option value={-1} disabled>{placeholder}</option>}
      {options.map((option, index) => <option key={index} value={index}>{option.label}</option>)}
    </select>
  );
}

interface CheckboxProps extends Controlled<boolean> {
  label: string;
  /** Only assistive technology gets the label. */
  bare?: boolean;
  /** Drawn as a switch, for a setting that acts at once. */
  toggle?: boolean;
  disabled?: boolean;
}

export function Checkbox({ value, onChange, label, bare, toggle, disabled }: CheckboxProps): VNode {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        role={toggle ? "switch" : undefined}
        checked={value}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span class={bare ? "visually-hidden" : undefined}>{label}</span>
    </label>
  );
}
