import type { CnvCall } from "../../contract/cnv.ts";

/** As `2 → 1 copy`. */
export function copyChange({ copyNumber, normalCopyNumber }: CnvCall): string | undefined {
  if (copyNumber === null) return undefined;
  const from = normalCopyNumber === null ? "" : `${normalCopyNumber} → `;
  return `${from}${copyNumber} ${copyNumber === 1 ? "copy" : "copies"}`;
}
