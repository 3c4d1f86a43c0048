import type { VariantRow } from "../../contract/api/variants.ts";

/** Unlike a call's id, it outlasts a re-run and an annotation update. */
export function variantKey({ sampleId, variantId }: Pick<VariantRow, "sampleId" | "variantId">): string {
  return `${sampleId}-${variantId}`;
}
