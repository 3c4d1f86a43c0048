import type { VNode } from "preact";
import type { Sample } from "../../contract/api/samples.ts";

/** Which column of which multi-sample VCF a sample is. A name such as TUMOR does not say whose. */
export function ColumnSource({ sample: { vcfSource } }: { sample: Sample }): VNode | null {
  if (!vcfSource) return null;
  const { filename, column, columnRole } = vcfSource;
  const text = `Column ${column} of ${filename}${columnRole ? ` · ${columnRole}` : ""}`;
  return <span class="column-source truncate faint small" title={text}>{text}</span>;
}
