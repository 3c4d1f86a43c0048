import { Pencil } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { useFormat } from "../../components/viewer.ts";
import { isBenign, STRENGTH_LABELS } from "../../contract/acmg_criteria.ts";
import { decisionLabel } from "../../contract/acmg_review.ts";
import type { AcmgRow } from "../../contract/api/acmg.ts";
import { signed } from "./PointScale.tsx";

export function CodeBadge({ row, tip }: { row: AcmgRow; tip?: string }): VNode {
  const tone = row.state !== "met" ? "neutral" : isBenign(row.acmgCode) ? "success" : "danger";
  return <Badge tone={tone} icon={row.change ? Pencil : undefined} tip={tip}>{row.acmgCode}</Badge>;
}

export function weightWords({ strength, points }: AcmgRow): string {
  if (!strength) return "";
  return strength === "stand_alone"
    ? STRENGTH_LABELS[strength]
    : `${STRENGTH_LABELS[strength]} ${signed(points)}`;
}

interface Props {
  row: AcmgRow;
  /** Leaves the sentence out. */
  bare?: boolean;
  action?: ComponentChildren;
  children?: ComponentChildren;
}

export function Criterion({ row, bare, action, children }: Props): VNode {
  const { dateTime } = useFormat();
  const { change, automatic } = row;
  return (
    <li class="criterion">
      <CodeBadge row={row} />
      <div class="stack tight">
        <strong>{row.title}</strong>
        {change && automatic
          ? (
            <>
              <p class="prose">
                {change.reason} <span class="faint">{change.userName}, {dateTime(change.made)}</span>
              </p>
              <p class="faint">
                Automatically {automatic.state === "not_judged"
                  ? "not judged"
                  : decisionLabel(automatic.strength ?? "not_met").toLowerCase()}. {automatic.acmgText}
              </p>
            </>
          )
          : !bare && <p class="soft">{row.acmgText}</p>}
      </div>
      <span class="soft">{weightWords(row)}</span>
      {action}
      {children}
    </li>
  );
}
