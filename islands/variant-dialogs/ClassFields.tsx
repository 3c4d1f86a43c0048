import type { VNode } from "preact";
import { Field, TextInput } from "../../components/fields.tsx";
import { CLASSES, MAX_CLASS_NOTE, NO_CLASS } from "../../contract/classes.ts";
import { ClassBadge } from "../variant-grid/cells.tsx";
import type { ClassSlot } from "../workbench/review.ts";

interface Props {
  slot: ClassSlot;
  value: number;
  onChange: (value: number) => void;
  disabled: boolean;
  note: { label: string; value: string; onChange: (text: string) => void; disabled?: boolean };
}

/** A variant's or a CNV's class, with a few words on why. */
export function ClassFields({ slot, value, onChange, disabled, note: { label, ...note } }: Props): VNode {
  return (
    <>
      <fieldset class="class-options" aria-label={`Class ${slot}`} disabled={disabled}>
        {[...CLASSES.toReversed(), NO_CLASS].map((option) => (
          <label key={option} class="checkbox">
            <input type="radio" name="class" checked={option === value} onChange={() => onChange(option)} />
            {option === NO_CLASS ? "No class" : <ClassBadge value={option} long />}
          </label>
        ))}
      </fieldset>
      <Field label={label} hint={`${note.value.length} / ${MAX_CLASS_NOTE}`}>
        <TextInput {...note} maxLength={MAX_CLASS_NOTE} disabled={disabled || note.disabled} />
      </Field>
    </>
  );
}
