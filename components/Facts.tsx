import type { ComponentChildren, VNode } from "preact";
import { Fragment } from "react";

/** Labelled values in two columns. A fact without a value is left out. */
export function Facts({ facts }: { facts: Record<string, ComponentChildren> }): VNode {
  return (
    <dl class="facts">
      {Object.entries(facts).filter(([, value]) => value || value === 0).map(([label, value]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
