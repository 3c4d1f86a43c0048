import { Pencil } from "lucide-preact";
import type { VNode } from "preact";
import type { VariantRow } from "../../contract/api/variants.ts";
import { classLabel } from "../../contract/classes.ts";
import { ClassBadge, Opens } from "../variant-grid/cells.tsx";

export function AcmgCell({ row, of: kind }: { row: VariantRow; of: "acmg" | "genebe" }): VNode {
  const value = kind === "acmg" ? row.acmgClass : row.genebeClass;
  const reviewed = kind === "acmg" && row.acmgReviewed;
  const words = value === null ? "no class" : classLabel(value).toLowerCase();
  const label = `${kind === "acmg" ? "ACMG" : "GeneBe"} suggests ${words}${
    reviewed ? ", as changed by a reviewer" : ""
  }. Show why`;
  return (
    <Opens dialog={{ kind, row }} label={label}>
      <span class="row tight">
        <ClassBadge value={value} />
        {reviewed && <Pencil size={11} class="faint" />}
      </span>
    </Opens>
  );
}
