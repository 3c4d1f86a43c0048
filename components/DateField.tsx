import { CalendarDays } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { parseCalendarDate } from "../contract/calendar_date.ts";
import { Calendar } from "./Calendar.tsx";
import { Field, TextInput } from "./fields.tsx";
import { Popover } from "./Popover.tsx";
import { useFormat } from "./viewer.ts";

interface Props {
  label: string;
  note?: string;
  /** `YYYY-MM-DD`. Text that is no date is passed on as typed, so that it is refused rather than dropped. */
  value: string | null;
  onChange: (value: string | null) => void;
  disabled?: boolean;
}

const EXPECTED = "Enter a day that exists, as YYYY-MM-DD or D. M. YYYY";

/** A calendar date that is typed or picked. */
export function DateField({ label, note, value, onChange, disabled }: Props): VNode {
  const format = useFormat();
  const [typing, setTyping] = useState<string>();
  const date = parseCalendarDate(value ?? "");
  const fault = value && !date ? EXPECTED : "";
  const marked = Boolean(fault) && typing === undefined;
  return (
    <div class="date-field" ref={(field) => field?.querySelector("input")?.setCustomValidity(fault)}>
      <Field label={label} note={note} hint={marked && <span class="toned" data-tone="danger">{fault}</span>}>
        <TextInput
          value={typing ?? (date ? format.date(date) : value ?? "")}
          placeholder={disabled ? undefined : "YYYY-MM-DD"}
          autocomplete="off"
          disabled={disabled}
          aria-invalid={marked || undefined}
          onChange={(text) => {
            setTyping(text);
            onChange(parseCalendarDate(text) ?? (text.trim() || null));
          }}
          onBlur={() => setTyping(undefined)}
        />
      </Field>
      {!disabled && (
        <Popover trigger={{ small: true, variant: "plain", icon: CalendarDays, tip: "Pick a date" }}>
          {(close) => <Calendar value={date} onPick={(picked) => (onChange(picked), close())} />}
        </Popover>
      )}
    </div>
  );
}
