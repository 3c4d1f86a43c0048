import type { ComponentChildren, VNode } from "preact";
import type { AcmgView } from "../../contract/api/acmg.ts";
import { classLabel } from "../../contract/classes.ts";
import { classTone } from "../variant-grid/variant_words.ts";
import { PointScale, pointWords } from "./PointScale.tsx";

/** The head of both dialogs. The children say whose class it is. */
export function Verdict({ view, children }: { view: AcmgView; children: ComponentChildren }): VNode | null {
  const { class: value, points } = view;
  if (value === null) return null;
  return (
    <div class="acmg-verdict">
      <div class="row wrap" role="status">
        <strong class="toned" data-tone={classTone(value)}>{classLabel(value)}</strong>
        {points !== null && <span>{pointWords(points)}</span>}
        <span class="push faint">{children}</span>
      </div>
      {points !== null && <PointScale value={value} points={points} />}
    </div>
  );
}
