import type { VNode } from "preact";
import { Checkbox } from "../../components/fields.tsx";
import { type Application, APPLICATION_KEYS, APPLICATIONS } from "../../contract/workflows.ts";

export const NO_APPLICATION = "Choose at least one application.";

export function appNames(apps: Application[]): string {
  return apps.length === APPLICATION_KEYS.length ? "All" : apps.map((key) => APPLICATIONS[key]).join(", ");
}

export function AppChoice(
  { value, onChange }: { value: Application[]; onChange: (apps: Application[]) => void },
): VNode {
  return (
    <div class="stack tight" role="group" aria-label="Applications">
      <span class="field-label">Applications</span>
      <div class="form-grid">
        {APPLICATION_KEYS.map((key) => (
          <Checkbox
            key={key}
            label={APPLICATIONS[key]}
            value={value.includes(key)}
            onChange={(on) => onChange(on ? [...value, key] : value.filter((other) => other !== key))}
          />
        ))}
      </div>
      <span class="small soft">
        They choose the screens. The role alone decides what data can be reached.
      </span>
    </div>
  );
}
