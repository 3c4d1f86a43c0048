import type { ComponentChildren, VNode } from "preact";
import type { VariantDetail } from "../../contract/api/variants.ts";
import type { SourceKind } from "../../contract/reference.ts";

interface Props {
  title: string;
  /** At the far end of the heading. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, aside, children }: Props): VNode {
  return (
    <section class="detail-section">
      <div class="row">
        <h3>{title}</h3>
        <span class="push faint small">{aside}</span>
      </div>
      {children}
    </section>
  );
}

export function source({ sources }: VariantDetail, kind: SourceKind): VariantDetail["sources"][number] {
  return sources.find((one) => one.kind === kind)!;
}

/** Says why a source has nothing: a source that is not installed is not a source without evidence. */
export function Nothing(
  { detail, kind, children }: { detail: VariantDetail; kind: SourceKind; children: string },
): VNode {
  const { installed, label } = source(detail, kind);
  if (!installed) return <p class="faint">{label} is not installed.</p>;
  return <p class="soft">{detail.annotation ? children : "Not looked up: the call is not annotated."}</p>;
}
