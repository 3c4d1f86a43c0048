import type { VNode } from "preact";
import { CLASS_FLOORS } from "../../contract/acmg_points.ts";
import { CLASSES, classLabel } from "../../contract/classes.ts";
import { classTone, SHORT_CLASSES } from "../variant-grid/variant_words.ts";

/** Totals beyond the ends are drawn at them. */
const [LOWEST, HIGHEST] = [-10, 13];
const EDGES = [LOWEST, ...CLASS_FLOORS, HIGHEST + 1];

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}

export function pointWords(points: number): string {
  return `${signed(points)} point${Math.abs(points) === 1 ? "" : "s"}`;
}

/** The five classes along the points, with a mark at the total. */
export function PointScale(
  { value, points, compact }: { value: number; points: number; compact?: boolean },
): VNode {
  const place = (Math.min(HIGHEST, Math.max(LOWEST, points)) - LOWEST + 0.5) / (HIGHEST + 1 - LOWEST);
  return (
    <div class="point-scale" role="img" aria-label={`${classLabel(value)}, ${pointWords(points)}`}>
      <span class="point-mark" style={{ left: `${100 * place}%` }}>{signed(points)}</span>
      {CLASSES.map((one) => (
        <div
          key={one}
          data-tone={classTone(one)}
          data-current={one === value}
          style={{ flex: EDGES[one] - EDGES[one - 1] }}
        >
          <span>{compact ? SHORT_CLASSES[one] : classLabel(one)}</span>
          {!compact && <small>{range(one)}</small>}
        </div>
      ))}
    </div>
  );
}

function range(value: number): string {
  const [from, to] = [signed(EDGES[value - 1]), signed(EDGES[value] - 1)];
  return value === 1 ? `≤ ${to}` : value === 5 ? `≥ ${from}` : `${from} to ${to}`;
}
