import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, type LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import { useContext, useEffect, useRef, useState } from "react";
import { addDays, addMonths, monthGrid, todayIn } from "../contract/calendar_date.ts";
import { Button } from "./Button.tsx";
import { useFormat, ViewerContext } from "./viewer.ts";

const SHORTCUTS = [["Today", 0], ["Yesterday", -1], ["A week ago", -7]] as const;
const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** One month, from Monday. Arrow keys move by a day or a week. */
export function Calendar({ value, onPick }: { value?: string; onPick: (date: string) => void }): VNode {
  const { locale } = useContext(ViewerContext);
  const format = useFormat();
  const today = todayIn(locale.timeZone);
  const [cursor, setCursor] = useState({ date: value ?? today, focus: true });
  const grid = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (cursor.focus) grid.current!.querySelector<HTMLElement>('[tabindex="0"]')!.focus();
  }, [cursor]);

  const days = monthGrid(cursor.date);
  const spell = (date: string, parts: Intl.DateTimeFormatOptions): string =>
    new Date(date).toLocaleDateString(locale.numbers, { ...parts, timeZone: "UTC" });
  const turn = (icon: LucideIcon, tip: string, months: number): VNode => (
    <Button
      small
      variant="plain"
      icon={icon}
      tip={tip}
      onClick={() => setCursor({ date: addMonths(cursor.date, months), focus: false })}
    />
  );

  function onKeyDown(event: KeyboardEvent): void {
    if (!KEY_STEPS[event.key]) return;
    event.preventDefault();
    setCursor({ date: addDays(cursor.date, KEY_STEPS[event.key]), focus: true });
  }

  return (
    <div class="calendar">
      <div class="row tight">
        {turn(ChevronsLeft, "Previous year", -12)}
        {turn(ChevronLeft, "Previous month", -1)}
        <strong aria-live="polite">{spell(cursor.date, { month: "long", year: "numeric" })}</strong>
        {turn(ChevronRight, "Next month", 1)}
        {turn(ChevronsRight, "Next year", 12)}
      </div>
      <div ref={grid} class="calendar-days" onKeyDown={onKeyDown}>
        {days.slice(0, 7).map((day, index) => <small key={index}>{spell(day, { weekday: "short" })}</small>)}
        {days.map((day) => (
          <button
            key={day}
            type="button"
            class={day.slice(0, 7) === cursor.date.slice(0, 7) ? undefined : "faint"}
            tabIndex={day === cursor.date ? 0 : -1}
            aria-label={format.date(day)}
            aria-pressed={day === value}
            aria-current={day === today ? "date" : undefined}
            onClick={() => onPick(day)}
          >
            {Number(day.slice(8))}
          </button>
        ))}
      </div>
      <div class="row tight">
        {SHORTCUTS.map(([label, days]) => (
          <Button
            key={label}
            small
            onClick={() => onPick(addDays(today, days))}
          >
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}
