import type { VNode } from "preact";
import type { Relative } from "../../../contract/api/relations.ts";

export const RADIUS = 17;

export interface Marks extends Partial<Pick<Relative, "gender" | "affected" | "carrier" | "deceased">> {
  proband?: boolean;
  unrecorded?: boolean;
}

/** The standard symbol of a person, around the origin. */
export function PersonSymbol({ gender, affected, carrier, deceased, proband, unrecorded }: Marks): VNode {
  const r = RADIUS;
  const look = { class: "shape", "data-affected": affected || undefined, "data-unrecorded": unrecorded };
  return (
    <>
      {gender === "M"
        ? <rect {...look} x={-r} y={-r} width={2 * r} height={2 * r} />
        : gender === "W"
        ? <circle {...look} r={r} />
        : <path {...look} d={`M0 ${-r}L${r} 0L0 ${r}L${-r} 0Z`} />}
      {carrier && <circle class="dot" r={4.5} />}
      {deceased && <path d={`M${-r - 5} ${r + 5}L${r + 5} ${-r - 5}`} />}
      {proband && (
        <g transform={`translate(${-r - 4} ${r - 6})`}>
          <path d="M-15 11L-4 3" />
          <path class="arrowhead" d="M0 0L-8 2L-4 7.5Z" />
          <text x={-21} y={15}>P</text>
        </g>
      )}
    </>
  );
}
