import type { VNode } from "preact";
import { type Marks, PersonSymbol } from "./PersonSymbol.tsx";

const ENTRIES: [string, Marks][] = [
  ["Man", { gender: "M" }],
  ["Woman", { gender: "W" }],
  ["Gender unknown", {}],
  ["Affected", { gender: "W", affected: true }],
  ["Carrier", { gender: "W", carrier: true }],
  ["Deceased", { gender: "W", deceased: true }],
  ["Parent not recorded", { gender: "M", unrecorded: true }],
  ["Proband", { gender: "W", proband: true }],
];

export function Legend(): VNode {
  return (
    <ul class="pedigree-legend plain-list row wrap small soft" aria-label="Legend">
      {ENTRIES.map(([label, marks]) => (
        <li key={label} class="row tight">
          <svg
            class="pedigree"
            height={24}
            viewBox={marks.proband ? "-48 -26 72 52" : "-26 -26 52 52"}
            aria-hidden
          >
            <PersonSymbol {...marks} />
          </svg>
          {label}
        </li>
      ))}
      <li class="row tight">
        <svg class="pedigree" height={24} viewBox="-26 -26 52 52" aria-hidden>
          <path d="M-22 -5H22M-22 5H22" />
        </svg>
        Related partners
      </li>
    </ul>
  );
}
