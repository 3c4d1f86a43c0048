import type { VNode } from "preact";
import { Dialog, type DialogProps } from "../../components/Dialog.tsx";
import type { VariantRow } from "../../contract/api/variants.ts";
import { variantName } from "../variant-grid/variant_words.ts";

export interface VariantDialogProps {
  row: VariantRow;
  onClose: () => void;
}

/** A dialog that names its variant under the title. */
export function VariantDialog({ row, ...dialog }: VariantDialogProps & DialogProps): VNode {
  return <Dialog {...dialog} subtitle={<span class="mono prose">{variantName(row)} {row.hgvsp}</span>} />;
}
