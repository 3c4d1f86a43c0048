import type { VNode } from "preact";

/** A few figures in large type, by their labels. */
export function KeyFigures({ figures }: { figures: Record<string, string> }): VNode {
  return (
    <dl class="biomarker-figures">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
