import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { DateField } from "../../components/DateField.tsx";
import { Field, type Option, Select, TextArea, TextInput } from "../../components/fields.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useRoleLevel, useWhyNotRole } from "../../components/viewer.ts";
import { ABSENT } from "../../contract/format.ts";
import { ROLE } from "../../contract/roles.ts";
import { DETAIL_LIMITS } from "../../contract/sample_details.ts";
import { readTerms } from "../../contract/terms.ts";
import type { Draft } from "./draft.ts";

type TextKey<T> = { [K in keyof T]: T[K] extends string | null ? K : never }[keyof T];

interface Extras {
  hint?: string;
  wide?: boolean;
  rows?: number;
  maxLength?: number;
}

export interface DraftFields<T> {
  /** One line, or with `rows` a longer text. */
  text(field: TextKey<T>, extras?: Extras): VNode;
  date(field: TextKey<T>): VNode;
  /** One of the options, or none. */
  choice<K extends keyof T>(field: K, options: Option<T[K]>[]): VNode;
  disabled: boolean;
}

/** Controls bound to a draft. They are disabled for those who may only look. */
export function useDraftFields<T>(
  { values, set }: Draft<T>,
  caption: (field: keyof T) => { label: string; note?: string },
): DraftFields<T> {
  const disabled = useRoleLevel() < ROLE.analyst;
  const change = (field: keyof T) => (value: unknown): void => set({ [field]: value } as Partial<T>);
  return {
    disabled,
    text(field, { hint, wide, rows, maxLength = DETAIL_LIMITS[rows ? "note" : "line"] } = {}) {
      const control = { value: String(values[field] ?? ""), onChange: change(field), disabled, maxLength };
      return (
        <Field {...caption(field)} hint={hint} wide={wide}>
          {rows ? <TextArea rows={rows} {...control} /> : <TextInput autocomplete="off" {...control} />}
        </Field>
      );
    },
    date: (field) => (
      <DateField
        {...caption(field)}
        value={values[field] as string}
        onChange={change(field)}
        disabled={disabled}
      />
    ),
    choice: (field, options) => (
      <Field {...caption(field)}>
        <Select<unknown>
          value={values[field]}
          onChange={change(field)}
          options={[{ value: null, label: ABSENT }, ...options]}
          disabled={disabled}
        />
      </Field>
    ),
  };
}

export function useWhyNotSave<T>({ conflicts }: Draft<T>): string | false {
  return useWhyNotRole(ROLE.analyst) ||
    (conflicts.length > 0 && "First choose between your colleague's values and yours.");
}

interface ConflictsProps<T> {
  draft: Draft<T>;
  label: (field: keyof T) => string;
  /** For the fields whose stored value is a code. */
  show?: (field: keyof T) => string | null | undefined;
}

/** Has the user decide on each field that a colleague has changed too. */
export function Conflicts<T>({ draft, label, show }: ConflictsProps<T>): VNode {
  return (
    <>
      {draft.conflicts.map((field) => (
        <Notice
          key={field}
          tone="warning"
          actions={
            <>
              <Button small onClick={() => draft.takeTheirs(field)}>Take theirs</Button>
              <Button small onClick={() => draft.keepMine(field)}>Keep mine</Button>
            </>
          }
        >
          While you were editing <strong>{label(field)}</strong>, a colleague saved it as:{" "}
          <strong>{show?.(field) ?? inWords(draft.saved[field])}</strong>
        </Notice>
      ))}
    </>
  );
}

function inWords(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  const text = Array.isArray(value)
    ? readTerms(value).map(({ code, name }) => name ?? code).join(", ")
    : value;
  return String(text ?? "") || "(empty)";
}
