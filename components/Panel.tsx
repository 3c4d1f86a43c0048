import type { ComponentChildren, VNode } from "preact";

interface Props {
  title: ComponentChildren;
  /** How many things it lists. */
  count?: number | string;
  /** Quiet words after the title. */
  note?: ComponentChildren;
  /** Search, filters and buttons, at the far end of the heading. */
  tools?: ComponentChildren;
  /** Space around the content. A table needs none. */
  padded?: boolean;
  children: ComponentChildren;
}

export function Panel({ title, count, note, tools, padded, children }: Props): VNode {
  return (
    <section class="panel">
      <header>
        <h2 class="row">
          {title} {count !== undefined && <span class="count">{count}</span>}
          {note && <span class="panel-note">{note}</span>}
        </h2>
        <div class="row push">{tools}</div>
      </header>
      {padded ? <div class="panel-body stack">{children}</div> : children}
    </section>
  );
}
