import type { VNode } from "preact";
import type { VariantRow } from "../../contract/api/variants.ts";
import { ClassBadge } from "./cells.tsx";
import { TierBadge } from "./TierBadge.tsx";

/** Classes A and B and the tier in one cell. */
export function LabClasses({ classA, classB, tier }: Pick<VariantRow, "classA" | "classB" | "tier">): VNode {
  return (
    <span class="row tight">
      {(classA || classB || !tier) && (
        <>
          <ClassBadge value={classA} />
          <span class="faint">/</span>
          <ClassBadge value={classB} />
        </>
      )}
      {tier && <TierBadge tier={tier} />}
    </span>
  );
}
